import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What is swept: all makers of java.util and below, and the methods of some of their objects. */
final class Members {
  /** The receiver is null for a constructor or a static method. `#` in it is what it holds. */
  record Member(Class<?> owner, Executable executable, String receiver) {
    String name() {
      return executable instanceof Constructor ? "<init>" : executable.getName();
    }

    List<Class<?>> parameters() {
      return List.of(executable.getParameterTypes());
    }

    /** Whether it gives an object that can hold others, and not one that it was only handed. */
    boolean makes() {
      if (!(executable instanceof Method method))
        return true;
      Class<?> type = method.getReturnType();
      if (type == Object.class)
        return method.getName().equals("clone");
      return !type.isPrimitive() && !type.getName().startsWith("java.lang.")
          && !(type.isArray() && type != Object[].class);
    }

    String key() {
      return parameters().stream().map(Class::getSimpleName).collect(
          Collectors.joining(",", owner.getName() + "." + name() + "(", ")"));
    }
  }

  /** These would open files or sockets, or change the JVM for the samples that follow. */
  private static final String AVOIDED = ".*\\.prefs\\..*|.*(Socket|File|Memory)Handler.*|.*(Zip|Jar)File.*"
      + "|.*Formatter.<init>\\(String.*|.*(LogManager|ServiceLoader|ToolProvider|LockSupport).*";
  /** Object's own, and those that wait for another thread. */
  private static final String AVOIDED_METHODS =
      "wait|notify|notifyAll|getClass|hashCode|equals|toString|transfer";

  private static final Map<String, String> RECEIVERS = new TreeMap<>(Arguments.table("""
      java.util.ArrayList new ArrayList<>(List.of(#))
      java.util.LinkedList new LinkedList<>(List.of(#))
      java.util.Vector new Vector<>(List.of(#))
      java.util.ArrayDeque new ArrayDeque<>(List.of(#))
      java.util.PriorityQueue new PriorityQueue<>(List.of(#))
      java.util.HashSet new HashSet<>(List.of(#))
      java.util.TreeSet new TreeSet<>(List.of(#))
      java.util.HashMap new HashMap<>(Map.of("k", #))
      java.util.LinkedHashMap new LinkedHashMap<>(Map.of("k", #))
      java.util.TreeMap new TreeMap<>(Map.of(new Plain(), #))
      java.util.Hashtable new Hashtable<>(Map.of("k", #))
      java.util.concurrent.ConcurrentHashMap new ConcurrentHashMap<>(Map.of("k", #))
      java.util.concurrent.CopyOnWriteArrayList new CopyOnWriteArrayList<>(List.of(#))
      java.util.concurrent.ArrayBlockingQueue new ArrayBlockingQueue<>(9, false, List.of(#))
      java.util.concurrent.LinkedBlockingDeque new LinkedBlockingDeque<>(List.of(#))
      java.util.concurrent.LinkedTransferQueue new LinkedTransferQueue<>(List.of(#))
      java.util.concurrent.atomic.AtomicReference new AtomicReference<>(#)
      java.util.concurrent.atomic.AtomicReferenceArray new AtomicReferenceArray<>(new Object[] {null, #})
      java.util.List Collections.synchronizedList(new ArrayList<>(List.of(#)))
      java.util.Map Collections.checkedMap(new HashMap<>(Map.of("k", #)), Object.class, Object.class)
      java.util.Queue Collections.asLifoQueue(new ArrayDeque<>(List.of(#)))
      java.util.Map$Entry new AbstractMap.SimpleEntry<>("k", #)
      java.util.Optional Optional.of(#)
      java.util.Comparator (Comparator & Serializable) (a, b) -> 1
      java.util.function.Function (Function & Serializable) a -> a
      java.util.function.BiFunction (BiFunction & Serializable) (a, b) -> a
      java.util.function.Predicate (Predicate & Serializable) a -> true
      java.util.function.Consumer (Consumer & Serializable) a -> {}
      java.util.regex.Pattern java.util.regex.Pattern.compile("a")
      """));

  private Members() {}

  static List<Member> all() throws IOException, ClassNotFoundException {
    Map<String, Member> found = new LinkedHashMap<>();
    for (Class<?> type : publicClasses()) {
      List<Executable> makers = new ArrayList<>();
      if (!Modifier.isAbstract(type.getModifiers()))
        makers.addAll(List.of(type.getConstructors()));
      Arrays.stream(type.getDeclaredMethods()).filter(Members::isFactory).forEach(makers::add);
      makers.stream()
          .map(maker -> new Member(type, maker, null))
          .filter(Member::makes)
          .forEach(member -> found.put(member.key(), member));
    }
    for (Map.Entry<String, String> receiver : RECEIVERS.entrySet()) {
      Class<?> type = Class.forName(receiver.getKey());
      for (Method method : type.getMethods()) {
        if (Modifier.isStatic(method.getModifiers()) || method.isBridge()
            || method.getName().matches(AVOIDED_METHODS))
          continue;
        Member member = new Member(type, method, receiver.getValue());
        found.put(member.key(), member);
      }
    }
    return found.values()
        .stream()
        .filter(member -> !member.key().matches(AVOIDED))
        .sorted(Comparator.comparing(Member::key))
        .toList();
  }

  private static boolean isFactory(Method method) {
    return Modifier.isPublic(method.getModifiers()) && Modifier.isStatic(method.getModifiers());
  }

  private static List<Class<?>> publicClasses() throws IOException, ClassNotFoundException {
    List<Class<?>> classes = new ArrayList<>();
    for (String module : List.of("java.base", "java.logging")) {
      Path root = FileSystems.getFileSystem(URI.create("jrt:/")).getPath("modules", module);
      try (Stream<Path> files = Files.walk(root.resolve("java/util"))) {
        for (Path file : files.filter(path -> path.toString().endsWith(".class")).toList()) {
          String name = root.relativize(file).toString().replace(".class", "").replace('/', '.');
          Class<?> type = Class.forName(name, false, null);
          Class<?> outer = type.getEnclosingClass();
          if (Modifier.isPublic(type.getModifiers())
              && (outer == null || Modifier.isPublic(outer.getModifiers())))
            classes.add(type);
        }
      }
    }
    return classes;
  }
}
