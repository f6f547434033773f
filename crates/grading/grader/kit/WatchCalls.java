package grader;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/**
 * Takes the arguments of javac. It rewrites the sources among them so that each method tells Calls
 * when it begins and ends, and then compiles them.
 */
final class WatchCalls extends TreeScanner<Void, Void> {
    private static int methodCount;

    private final CompilationUnitTree source;
    private final SourcePositions positions;
    /** What is to be inserted at each place of the source. */
    private final TreeMap<Long, String> insertions = new TreeMap<>();

    private WatchCalls(CompilationUnitTree source, SourcePositions positions) {
        this.source = source;
        this.positions = positions;
    }

    @Override
    public Void visitMethod(MethodTree method, Void unused) {
        // A constructor may have to begin with a call of another.
        if (method.getBody() != null && method.getReturnType() != null) {
            wrap(method.getBody());
        }
        return super.visitMethod(method, unused);
    }

    @Override
    public Void visitLambdaExpression(LambdaExpressionTree lambda, Void unused) {
        if (lambda.getBody() instanceof BlockTree) {
            wrap((BlockTree) lambda.getBody());
        }
        return super.visitLambdaExpression(lambda, unused);
    }

    private void wrap(BlockTree body) {
        int number = methodCount++;
        long start = positions.getStartPosition(source, body);
        long end = positions.getEndPosition(source, body);
        insertions.merge(start, "{ grader.Calls.begin(" + number + "); try ", String::concat);
        insertions.merge(end, " finally { grader.Calls.end(" + number + "); } }", String::concat);
    }

    private void rewrite() throws IOException {
        scan(source, null);
        StringBuilder text = new StringBuilder(source.getSourceFile().getCharContent(true));
        for (Map.Entry<Long, String> insertion : insertions.descendingMap().entrySet()) {
            text.insert(insertion.getKey().intValue(), insertion.getValue());
        }
        Files.write(Paths.get(source.getSourceFile().toUri()), text.toString().getBytes(StandardCharsets.UTF_8));
    }

    public static void main(String[] arguments) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
        String[] names = Arrays.stream(arguments).filter(name -> name.endsWith(".java")).toArray(String[]::new);
        JavacTask task = (JavacTask) compiler.getTask(null, files, null, null, null, files.getJavaFileObjects(names));
        for (CompilationUnitTree source : task.parse()) {
            new WatchCalls(source, Trees.instance(task).getSourcePositions()).rewrite();
        }
        System.exit(compiler.run(null, null, null, arguments));
    }
}
