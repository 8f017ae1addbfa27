import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/** The JDK's classes and one Flink release's jars. Names are binary names. */
final class ClassPath {
  private static final Map<String, Map<String, Path>> INDEXES = new HashMap<>();
  private static final Map<Path, ClassNode> PARSED = new HashMap<>();

  final ClassLoader loader;
  final List<String> declared = new ArrayList<>();
  private final Map<String, Path> files = new TreeMap<>();

  ClassPath(String entries) throws IOException {
    for (String module : List.of("base", "sql", "logging", "net.http", "naming", "management")) {
      add(module,
          FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/modules/java." + module));
    }
    List<URL> urls = new ArrayList<>();
    for (String jar : entries.split(File.pathSeparator)) {
      if (!jar.endsWith(".jar"))
        continue;
      urls.add(Path.of(jar).toUri().toURL());
      add(jar,
          INDEXES.containsKey(jar) ? null : FileSystems.newFileSystem(Path.of(jar)).getPath("/"));
    }
    loader = new URLClassLoader(urls.toArray(URL[] ::new), ClassLoader.getPlatformClassLoader());
  }

  /** Adds a class that has no jar, from a line of declared.txt without its first word. */
  void declare(List<String> names) {
    List<String> internal =
        names.stream()
            .map(name -> name.replaceFirst("^F", "org.apache.flink").replace('.', '/'))
            .toList();
    ClassNode node = new ClassNode();
    boolean isInterface = names.get(1).equals("interface");
    node.access = Opcodes.ACC_PUBLIC | (isInterface ? Opcodes.ACC_INTERFACE : 0);
    node.name = internal.get(0);
    node.superName = isInterface ? "java/lang/Object" : internal.get(1);
    node.interfaces = internal.subList(2, internal.size());
    Path key = Path.of(String.join(" ", names));
    PARSED.put(key, node);
    declared.add(binaryName(node.name));
    files.putIfAbsent(binaryName(node.name), key);
  }

  static String binaryName(String internalName) {
    return internalName.replace('/', '.');
  }

  Set<String> names() {
    return files.keySet();
  }

  /** Null where there is no such class. */
  ClassNode find(String name) {
    Path file = files.get(name);
    return file == null ? null : PARSED.computeIfAbsent(file, ClassPath::parse);
  }

  /** Every supertype that is on the class path. */
  Set<ClassNode> supertypes(ClassNode type) {
    List<String> direct = new ArrayList<>(type.interfaces);
    if (type.superName != null)
      direct.add(0, type.superName);
    Set<ClassNode> all = new LinkedHashSet<>();
    for (String name : direct) {
      ClassNode parent = find(binaryName(name));
      if (parent != null && all.add(parent))
        all.addAll(supertypes(parent));
    }
    return all;
  }

  boolean isSerializable(String name) {
    ClassNode type = find(name);
    return type != null && supertypes(type).contains(find("java.io.Serializable"));
  }

  private void add(String key, Path root) throws IOException {
    if (!INDEXES.containsKey(key))
      INDEXES.put(key, index(root));
    INDEXES.get(key).forEach(files::putIfAbsent);
  }

  private static Map<String, Path> index(Path root) throws IOException {
    Map<String, Path> index = new HashMap<>();
    try (Stream<Path> paths = Files.walk(root)) {
      paths.forEach(path -> {
        String name = root.relativize(path).toString();
        if (name.endsWith(".class"))
          index.put(binaryName(name.substring(0, name.length() - 6)), path);
      });
    }
    return index;
  }

  private static ClassNode parse(Path file) {
    try {
      ClassNode node = new ClassNode();
      new ClassReader(Files.readAllBytes(file))
          .accept(node, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
      return node;
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }
}
