package joblens.probe;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Enumeration;
import org.apache.flink.core.execution.PipelineExecutorFactory;

/** Loads one program's classes and resources, and makes {@link Executor} Flink's only executor. */
final class ProgramLoader extends ClassLoader {
    private static final String EXECUTORS = "META-INF/services/" + PipelineExecutorFactory.class.getName();

    private final Program program;

    ProgramLoader(Program program) {
        super(ProgramLoader.class.getClassLoader());
        this.program = program;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] bytes = program.classes.get(name);
        if (bytes == null) {
            throw new ClassNotFoundException(name);
        }
        return define(name, Hooks.insertInto(bytes));
    }

    Class<?> define(String name, byte[] bytes) {
        return defineClass(name, bytes, 0, bytes.length);
    }

    /** The cleaner reads class files through here, and so sees javac's bytes without the hooks. */
    @Override
    public URL getResource(String path) {
        byte[] bytes = program.classes.get(path.replaceFirst("\\.class$", "").replace('/', '.'));
        if (bytes != null) {
            return urlOf(path, bytes);
        }
        String text = program.resource(path);
        return text == null ? super.getResource(path) : urlOf(path, text.getBytes(StandardCharsets.UTF_8));
    }

    @Override
    public Enumeration<URL> getResources(String path) throws IOException {
        if (program.resource(path) != null) {
            return Collections.enumeration(Collections.singleton(getResource(path)));
        }
        // A scan for classes lists a folder.
        if (path.endsWith("/") && program.classes.keySet().stream().anyMatch(name -> name.startsWith(path.replace('/', '.')))) {
            Path folder = Files.createTempDirectory("joblens-classes");
            program.writeClasses(folder);
            return Collections.enumeration(Collections.singleton(folder.resolve(path).toUri().toURL()));
        }
        if (!path.equals(EXECUTORS)) {
            return super.getResources(path);
        }
        byte[] provider = Executor.class.getName().getBytes(StandardCharsets.UTF_8);
        return Collections.enumeration(Collections.singleton(urlOf(path, provider)));
    }

    private static URL urlOf(String path, byte[] bytes) {
        URLStreamHandler handler = new URLStreamHandler() {
            @Override
            protected URLConnection openConnection(URL url) {
                return new URLConnection(url) {
                    @Override
                    public void connect() {}

                    @Override
                    public InputStream getInputStream() {
                        return new ByteArrayInputStream(bytes);
                    }
                };
            }
        };
        try {
            return new URL("case", "", -1, "/" + path, handler);
        } catch (MalformedURLException error) {
            throw new IllegalArgumentException(path, error);
        }
    }
}
