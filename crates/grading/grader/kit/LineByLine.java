package grader;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;

/**
 * Starts the class that its first argument names, and gives it its input a line at a time, as a keyboard
 * does. Many programs make a new Scanner for each line, and the first would otherwise take all of them.
 */
final class LineByLine extends FilterInputStream {
    private LineByLine(InputStream input) {
        super(input);
    }

    @Override
    public int read(byte[] bytes, int start, int most) throws IOException {
        int count = 0;
        for (int next = 0; count < most && next != '\n' && (next = read()) >= 0; count++) {
            bytes[start + count] = (byte) next;
        }
        return count == 0 && most > 0 ? -1 : count;
    }

    @Override
    public int available() {
        return 0;
    }

    /** As from Java 25 on, `main` need not be public or static, or take arguments. */
    private static Method mainOf(Class<?> program) throws NoSuchMethodException {
        try {
            return program.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException lacking) {
            return program.getDeclaredMethod("main");
        }
    }

    public static void main(String[] arguments) throws Throwable {
        System.setIn(new LineByLine(System.in));
        Class<?> program = Class.forName(arguments[0]);
        Method main = mainOf(program);
        main.setAccessible(true);
        Object[] parameters = {Arrays.copyOfRange(arguments, 1, arguments.length)};
        try {
            Object instance = null;
            if (!Modifier.isStatic(main.getModifiers())) {
                Constructor<?> constructor = program.getDeclaredConstructor();
                constructor.setAccessible(true);
                instance = constructor.newInstance();
            }
            main.invoke(instance, Arrays.copyOf(parameters, main.getParameterCount()));
        } catch (InvocationTargetException ending) {
            throw ending.getCause();
        }
    }
}
