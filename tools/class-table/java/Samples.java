import java.io.Externalizable;
import java.io.IOException;
import java.io.NotSerializableException;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.Executor;
import java.util.stream.Collectors;

/**
 * What real objects show: the class that a factory returns, and where serialization fails in it.
 */
final class Samples {
  /** With an empty field name, only serialization reaches the object, and the cleaner does not. */
  record Held(String field, String className) {}

  private final Map<String, String> factories = new TreeMap<>();
  private final Map<String, Held> held = new TreeMap<>();
  private final Set<String> classes = new TreeSet<>();

  /**
   * `methods` are names with spaces between them, each followed by "/N" if it takes N arguments.
   */
  void returned(Class<?> owner, String methods, Object result) throws ReflectiveOperationException {
    for (String method : methods.split(" "))
      factories.put(owner.getName() + "." + method, result.getClass().getName());
    classes.add(owner.getName());
    made(result);
  }

  void made(Object sample) throws ReflectiveOperationException {
    classes.add(sample.getClass().getName());
    // What is blamed inside a thread pool depends on what its threads are doing.
    if (!(sample instanceof Executor))
      follow(sample, Collections.newSetFromMap(new IdentityHashMap<>()));
  }

  Set<String> classes() {
    return classes;
  }

  Held heldBy(String className) {
    return held.get(className);
  }

  String factories() {
    return factories.entrySet()
        .stream()
        .map(entry -> entry.getKey() + " " + entry.getValue() + "\n")
        .collect(Collectors.joining());
  }

  /** Goes the way that the cleaner does: into the first field whose value does not serialize. */
  private void follow(Object object, Set<Object> seen) throws ReflectiveOperationException {
    seen.add(object);
    Class<?> type = object.getClass();
    String blamed = blamed(object);
    if (blamed == null)
      return;
    for (Field field : serializesItself(type) ? new Field[0] : type.getDeclaredFields()) {
      if ((field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) != 0
          || field.getName().startsWith("this$"))
        continue;
      if (!field.trySetAccessible())
        break;
      Object value = field.get(object);
      if (value == null || seen.contains(value) || blamed(value) == null)
        continue;
      if (value.getClass().isArray() || value.getClass().isHidden() || holdsContents(value)) {
        hold(type, field.getName(), blamed(value));
      } else {
        hold(type, field.getName(), value.getClass().getName());
        follow(value, seen);
      }
      return;
    }
    if (!blamed.equals(type.getName()))
      hold(type, "", blamed);
  }

  /** What one such object holds says nothing about the others of its class. */
  private static boolean holdsContents(Object value) {
    return value.getClass().getName().startsWith("java.util.");
  }

  private void hold(Class<?> owner, String field, String className) {
    // A lambda has no class file.
    if (className.contains("$$Lambda") || owner.getName().startsWith("java.util."))
      return;
    held.putIfAbsent(owner.getName(), new Held(field, className));
    classes.add(className);
  }

  private static boolean serializesItself(Class<?> type) {
    return Externalizable.class.isAssignableFrom(type)
        || Arrays.stream(type.getDeclaredMethods())
               .anyMatch(method -> method.getName().matches("writeObject|writeReplace"));
  }

  /** Null where the object serializes. */
  private static String blamed(Object object) {
    try (ObjectOutputStream output = new ObjectOutputStream(OutputStream.nullOutputStream())) {
      output.writeObject(object);
      return null;
    } catch (NotSerializableException error) {
      return error.getMessage();
    } catch (IOException error) {
      throw new IllegalStateException(error);
    }
  }
}
