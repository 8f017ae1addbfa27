import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Method bodies of one line each, compiled into the sweep's job. Those that javac refuses go. */
final class Snippets {
  private static final String PLACE = "  // SAMPLES";

  final Class<?> job;
  private final Map<String, Integer> numbers = new HashMap<>();

  Snippets(String template, Collection<String> bodies, Path work) throws Exception {
    Path folder = Files.createTempDirectory(work, "job");
    List<String> kept = new ArrayList<>(new LinkedHashSet<>(bodies));
    while (kept.removeAll(refused(template, kept, folder))) {
    }
    kept.forEach(body -> numbers.put(body, numbers.size()));
    job = new URLClassLoader(new URL[] {folder.toUri().toURL()}).loadClass("Job");
  }

  /** Null where the body does not compile, throws, or waits for good. */
  Object run(String body) throws InterruptedException {
    if (!numbers.containsKey(body))
      return null;
    return attempt(
        () -> job.getMethod("make" + numbers.get(body)).invoke(job.getConstructor().newInstance()));
  }

  static Object attempt(Callable<Object> code) throws InterruptedException {
    FutureTask<Object> task = new FutureTask<>(code);
    new Thread(task).start();
    try {
      return task.get(10, TimeUnit.SECONDS);
    } catch (ExecutionException error) {
      if (error.getCause() instanceof InvocationTargetException)
        return null;
      throw new IllegalStateException(error);
    } catch (TimeoutException error) {
      task.cancel(true);
      return null;
    }
  }

  private static Set<String> refused(String template, List<String> bodies, Path folder)
      throws IOException {
    StringBuilder methods = new StringBuilder();
    for (int i = 0; i < bodies.size(); i++)
      methods.append("public Object make" + i + "() throws Exception { " + bodies.get(i) + " }\n");
    Path source = Files.writeString(folder.resolve("Job.java"), template.replace(PLACE, methods));
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, null)) {
      List<String> options = List.of("-proc:none", "-nowarn", "-Xmaxerrs", "9999");
      compiler.getTask(null, files, diagnostics, options, null, files.getJavaFileObjects(source))
          .call();
    }
    int firstLine = template.lines().toList().indexOf(PLACE) + 1;
    Set<String> refused = new LinkedHashSet<>();
    for (Diagnostic<?> diagnostic : diagnostics.getDiagnostics()) {
      if (diagnostic.getKind() == Diagnostic.Kind.ERROR)
        refused.add(bodies.get((int) diagnostic.getLineNumber() - firstLine));
    }
    return refused;
  }
}
