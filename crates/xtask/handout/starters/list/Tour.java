// Knight's tours from a list of start squares. GUIDE.md has the task.

import java.util.Scanner;

public class Tour {
    static class Square {
        final int row;
        final int col;

        /** Reads ROW,COL. */
        Square(String text) {
            String[] parts = text.split(",");
            row = Integer.parseInt(parts[0]);
            col = Integer.parseInt(parts[1]);
        }
    }

    /** TODO: keep the squares in a linked list of your own. Entries are numbered from 1. */
    static class StartList {
        void add(Square square) {}

        void delete(int entry) {}

        void modify(int entry, Square square) {}

        void show() {}

        void solve() {
            // TODO: find and print a tour from each square, as GUIDE.md says.
            throw new UnsupportedOperationException("the search is not written yet");
        }
    }

    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        StartList starts = new StartList();
        while (input.hasNext()) {
            String word = input.next();
            if (word.equals("done")) break;
            starts.add(new Square(word));
        }
        starts.show();

        while (input.hasNext()) {
            switch (input.next()) {
                case "add":
                    starts.add(new Square(input.next()));
                    break;
                case "delete":
                    starts.delete(input.nextInt());
                    break;
                case "modify":
                    starts.modify(input.nextInt(), new Square(input.next()));
                    break;
                case "list":
                    starts.show();
                    break;
                case "solve":
                    starts.solve();
                    return;
                case "quit":
                    return;
                default:
                    System.out.println("There is no such command.");
            }
        }
    }
}
