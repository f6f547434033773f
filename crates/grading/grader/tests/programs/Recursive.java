package course;

import java.util.Scanner;

public class Recursive {
    static final int[] DOWN = {2, 1, -1, -2, -2, -1, 1, 2};
    static final int[] RIGHT = {1, 2, 2, 1, -1, -2, -2, -1};
    static int n;
    static int[][] board;

    static boolean visit(int row, int col, int step) {
        if (row < 0 || row >= n || col < 0 || col >= n || board[row][col] != 0) return false;
        board[row][col] = step;
        if (step == n * n) return true;
        for (int k = 0; k < 8; k++) {
            if (visit(row + DOWN[k], col + RIGHT[k], step + 1)) return true;
        }
        board[row][col] = 0;
        return false;
    }

    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        n = input.nextInt();
        board = new int[n][n];
        if (!visit(0, 0, 1)) {
            System.out.println("No tour.");
            return;
        }
        for (int[] row : board) System.out.println(java.util.Arrays.toString(row));
    }
}
