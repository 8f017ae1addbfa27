package joblens.probe;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A case. The public fields come from the request, the other from the compiler. */
public final class Program {
    /** A Java file, or a resource on the class path. */
    public static final class File {
        public String name;
        public String text;
    }

    /** An environment variable, a system property, an argument, or a file in the inbox. */
    public static final class Setting {
        public String kind;
        public String name;
        public String value;
    }

    public List<File> files = new ArrayList<>();
    public List<String> args = new ArrayList<>();
    public Map<String, String> set = new HashMap<>();
    public int parallelism = 4;
    public String main;
    public boolean callFunctions;
    /** Runs the job to its end. */
    public boolean run;
    /** Asks for a second run, with this set. */
    public Setting otherwise;
    /** From javac, or from the request where another compiler made them. */
    public Map<String, byte[]> classes = new HashMap<>();

    String compileError;

    void writeClasses(Path folder) throws IOException {
        for (Map.Entry<String, byte[]> entry : classes.entrySet()) {
            Path file = folder.resolve(entry.getKey().replace('.', '/') + ".class");
            Files.createDirectories(file.getParent());
            Files.write(file, entry.getValue());
        }
    }

    /** The text of a resource, whether the project has Maven's layout or a flat one. */
    String resource(String path) {
        for (File file : files) {
            if (file.name.equals(path) || ("/" + file.name).endsWith("/resources/" + path)) {
                return file.text;
            }
        }
        return null;
    }
}
