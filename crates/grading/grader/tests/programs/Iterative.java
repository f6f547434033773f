import java.util.Arrays;
import java.util.Scanner;

public class Iterative {
    static final int[] DOWN = {2, 1, -1, -2, -2, -1, 1, 2};
    static final int[] RIGHT = {1, 2, 2, 1, -1, -2, -2, -1};

    static int sumTo(int number) {
        return number == 0 ? 0 : number + sumTo(number - 1);
    }

    public static void main(String[] arguments) {
        int n = new Scanner(System.in).nextInt();
        int[][] board = new int[n][n];
        int[] rows = new int[n * n], cols = new int[n * n], tried = new int[n * n];
        board[0][0] = 1;
        for (int top = 0; top < n * n - 1; ) {
            if (tried[top] == 8) {
                board[rows[top]][cols[top]] = 0;
                top--;
                continue;
            }
            int move = tried[top]++, row = rows[top] + DOWN[move], col = cols[top] + RIGHT[move];
            if (row < 0 || row >= n || col < 0 || col >= n || board[row][col] != 0) continue;
            top++;
            rows[top] = row;
            cols[top] = col;
            tried[top] = 0;
            board[row][col] = top + 1;
        }
        if (Arrays.stream(board).flatMapToInt(Arrays::stream).sum() != sumTo(n * n)) return;
        for (int[] row : board) System.out.println(Arrays.toString(row));
    }
}
