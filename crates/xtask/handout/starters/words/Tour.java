// A knight's tour. GUIDE.md has the task.

import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Tour {
    public static void main(String[] arguments) {
        List<String> words = new ArrayList<>();
        Scanner input = new Scanner(System.in);
        while (input.hasNext()) words.add(input.next());

        // TODO: find and print what GUIDE.md asks for.
        throw new UnsupportedOperationException("nothing is done yet with " + words);
    }
}
