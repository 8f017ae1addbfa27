import java.io.Externalizable;
import java.io.IOException;
import java.io.NotSerializableException;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Optional;
import java.util.Scanner;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What real objects show: the class that a factory returns, and where serialization fails in it.
 */
final class Samples {
  /**
   * With an empty field name, only serialization reaches the object, and the cleaner does not. The
   * container is the array or collection in between, or null.
   */
  record Held(String field, String className, String container) {}

  private final Map<String, String> factories = new TreeMap<>();
  private final Map<String, Held> held = new TreeMap<>();
  private final Set<String> classes = new TreeSet<>();
  private final Set<String> followed = new TreeSet<>();
  /** The cleaner may go on into these, where the samples or the table could not. */
  private final Set<String> closed = new TreeSet<>();

  /**
   * `methods` are names with spaces between them, each followed by "/N" if it takes N arguments, or
   * by ":TEXT" if that is its first.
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

  /** A class that a model makes itself. */
  void listed(String className) {
    classes.add(className);
  }

  Set<String> classes() {
    return classes;
  }

  /** Whether an object of the class was among the samples, or on the way to a failure in one. */
  boolean wasSeen(String className) {
    return (classes.contains(className) || followed.contains(className))
        && !closed.contains(className);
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
    followed.add(type.getName());
    String blamed = blamed(object);
    if (blamed == null)
      return;
    for (Field field : serializesItself(type) ? new Field[0] : type.getDeclaredFields()) {
      if ((field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) != 0
          || field.getName().startsWith("this$"))
        continue;
      if (!field.trySetAccessible()) {
        closed.add(type.getName());
        break;
      }
      Object value = field.get(object);
      if (value == null || seen.contains(value) || blamed(value) == null)
        continue;
      if (holdsContents(value)) {
        String container = value instanceof Serializable ? value.getClass().getTypeName() : null;
        hold(object, new Held(field.getName(), blamed(value), container));
      } else {
        hold(object, new Held(field.getName(), value.getClass().getName(), null));
        follow(value, seen);
      }
      return;
    }
    if (!blamed.equals(type.getName()))
      hold(object, new Held("", blamed, null));
  }

  /** What one such object holds says nothing about the others of its class. */
  private static boolean holdsContents(Object value) {
    if (value instanceof Scanner)
      return false;
    return value.getClass().isArray()
        || Stream
               .of(Collection.class, Map.class, Map.Entry.class, Iterator.class, Optional.class,
                   AtomicReference.class, Stream.class)
               .anyMatch(type -> type.isInstance(value));
  }

  private void hold(Object owner, Held inner) {
    // A lambda has no class file.
    if (inner.className().contains("$$Lambda"))
      closed.add(owner.getClass().getName());
    else if (!holdsContents(owner))
      held.putIfAbsent(owner.getClass().getName(), inner);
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
