package joblens.probe;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Compiles programs in memory. Most of a javac task's cost is its start, so programs share tasks. */
final class BatchCompiler {
    private static final Pattern TOP_LEVEL_TYPE =
            Pattern.compile("(?m)^(?:(?:public|final|abstract) )*(?:class|interface|enum|record) (\\w+)");

    private final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    private final JavaFileManager files = new MemoryOutput(javac.getStandardFileManager(null, Locale.ROOT, null));

    void compile(List<Program> programs) {
        List<Program> batch = new ArrayList<>();
        Set<String> taken = new HashSet<>();
        for (Program program : programs) {
            if (!program.classes.isEmpty()) {
                continue;
            }
            Set<String> names = topLevelNames(program);
            if (!Collections.disjoint(taken, names)) {
                compileBatch(batch);
                batch = new ArrayList<>();
                taken.clear();
            }
            batch.add(program);
            taken.addAll(names);
        }
        compileBatch(batch);
    }

    /** One error stops javac from writing any class, so the programs without one go again. */
    private void compileBatch(List<Program> batch) {
        while (!batch.isEmpty()) {
            List<Diagnostic<? extends JavaFileObject>> errors = runJavac(batch);
            if (errors.isEmpty()) {
                return;
            }
            for (Diagnostic<? extends JavaFileObject> error : errors) {
                blame(error, batch.size() > 1);
            }
            batch.removeIf(program -> program.compileError != null);
        }
    }

    private static void blame(Diagnostic<? extends JavaFileObject> error, boolean shared) {
        String message = error.getMessage(Locale.ROOT);
        if (error.getSource() == null || (shared && error.getCode().endsWith("duplicate.class"))) {
            throw new IllegalStateException("javac failed for a whole batch: " + message);
        }
        Source source = (Source) error.getSource();
        if (source.program.compileError == null) {
            source.program.compileError = source.file.name + ":" + error.getLineNumber() + ": " + message;
        }
    }

    private List<Diagnostic<? extends JavaFileObject>> runJavac(List<Program> batch) {
        List<Source> sources = new ArrayList<>();
        boolean lombok = false;
        for (Program program : batch) {
            for (Program.File file : program.files) {
                if (file.name.endsWith(".java")) {
                    sources.add(new Source(program, file, sources.size()));
                    lombok |= file.text.contains("import lombok.");
                }
            }
        }
        List<String> options = new ArrayList<>(Arrays.asList("-nowarn", "-Xlint:none", "-Xmaxerrs", "100000"));
        options.addAll(lombok
                ? Arrays.asList("-processor", "lombok.launch.AnnotationProcessorHider$AnnotationProcessor")
                : Collections.singletonList("-proc:none"));
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        javac.getTask(new StringWriter(), files, diagnostics, options, null, sources).call();
        List<Diagnostic<? extends JavaFileObject>> errors = new ArrayList<>(diagnostics.getDiagnostics());
        errors.removeIf(diagnostic -> diagnostic.getKind() != Diagnostic.Kind.ERROR);
        return errors;
    }

    private static Set<String> topLevelNames(Program program) {
        Set<String> names = new HashSet<>();
        for (Program.File file : program.files) {
            for (Matcher type = TOP_LEVEL_TYPE.matcher(file.text); type.find(); ) {
                names.add(type.group(1));
            }
        }
        return names;
    }

    private static final class Source extends SimpleJavaFileObject {
        final Program program;
        final Program.File file;

        Source(Program program, Program.File file, int index) {
            super(placeOf(program, file, index), Kind.SOURCE);
            this.program = program;
            this.file = file;
        }

        /** Lombok looks for its configuration on the disk, in the folders above a source file. */
        private static URI placeOf(Program program, Program.File file, int index) {
            if (program.files.stream().noneMatch(other -> other.name.endsWith("lombok.config"))) {
                return URI.create("case:/" + index + "/" + file.name);
            }
            try {
                Path folder = Files.createTempDirectory("joblens-sources");
                for (Program.File other : program.files) {
                    Files.createDirectories(folder.resolve(other.name).getParent());
                    Files.write(folder.resolve(other.name), other.text.getBytes(StandardCharsets.UTF_8));
                }
                return folder.resolve(file.name).toUri();
            } catch (IOException error) {
                throw new UncheckedIOException(error);
            }
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return file.text;
        }

        /** Joblens takes public classes under any file name, so cases may too. */
        @Override
        public boolean isNameCompatible(String simpleName, Kind kind) {
            return kind == Kind.SOURCE && !simpleName.endsWith("-info");
        }
    }

    /** Hands each class file to the program whose source it came from. */
    private static final class MemoryOutput extends ForwardingJavaFileManager<JavaFileManager> {
        MemoryOutput(JavaFileManager standard) {
            super(standard);
        }

        @Override
        public JavaFileObject getJavaFileForOutput(
                Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
            Program program = ((Source) sibling).program;
            return new SimpleJavaFileObject(URI.create("class:/" + className), kind) {
                @Override
                public OutputStream openOutputStream() {
                    return new ByteArrayOutputStream() {
                        @Override
                        public void close() {
                            program.classes.put(className, toByteArray());
                        }
                    };
                }
            };
        }
    }
}
