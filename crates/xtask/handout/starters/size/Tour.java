// A knight's tour. GUIDE.md has the task.

import java.util.Scanner;

public class Tour {
    /** Returns each square's step, row by row, or null if there is no tour. */
    static int[][] findTour(int size) {
        // TODO: search the board, as GUIDE.md says.
        throw new UnsupportedOperationException("the search is not written yet");
    }

    public static void main(String[] arguments) {
        System.out.print("Board size: ");
        int size = new Scanner(System.in).nextInt();
        System.out.println();
        int[][] tour = findTour(size);
        if (tour == null) {
            System.out.println("There is no solution.");
            return;
        }
        for (int[] row : tour) {
            for (int step : row) System.out.printf(" %2d", step);
            System.out.println();
        }
    }
}
