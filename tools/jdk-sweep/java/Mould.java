import java.io.Externalizable;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/**
 * Where an object keeps what it was made of, and what else in it does not serialize, as the cleaner
 * and serialization meet them. core/models/unmodelled/moulds.cpp describes the notation.
 */
final class Mould {
  private static final int DEEPEST = 5;

  /** The object is not the same for every argument, or lies too deep to follow. */
  private static final class Varies extends RuntimeException {}

  /** "$0" for an argument, and "*0" for each thing in it. */
  private final Map<Object, String> given = new IdentityHashMap<>();
  private final Set<Object> open = Collections.newSetFromMap(new IdentityHashMap<>());

  void give(String name, Object argument) {
    if (argument == null || isValue(argument))
      return;
    given.put(argument, "$" + name);
    for (Object part : partsOf(argument)) {
      if (part != null && !isValue(part))
        given.put(part, "*" + name);
    }
  }

  /** Null for what is no new object, and for a pool, in which Joblens blames the pool itself. */
  String describe(Object made) {
    if (given.containsKey(made) || made instanceof Enum)
      return null;
    try {
      boolean runsCode =
          given.keySet().stream().anyMatch(it -> it instanceof Runnable || it instanceof Supplier);
      if (made instanceof CompletableFuture && runsCode)
        throw new Varies();
      String text = Objects.requireNonNullElse(node(made), nameOf(made));
      return text.contains("java.lang.ThreadGroup") ? null : text;
    } catch (Varies varies) {
      return nameOf(made) + "?";
    }
  }

  private static boolean isValue(Object object) {
    return object instanceof String || object instanceof Number && object instanceof Comparable
        || object instanceof Boolean || object instanceof Character || object instanceof Class
        || object instanceof Enum;
  }

  private static List<Object> partsOf(Object carrier) {
    List<Object> parts = new ArrayList<>();
    if (carrier instanceof Object[] array)
      Collections.addAll(parts, array);
    if (carrier instanceof Collection<?> collection)
      parts.addAll(collection);
    if (carrier instanceof Map<?, ?> map)
      map.forEach((key, value) -> Collections.addAll(parts, key, value));
    return parts;
  }

  /** Which one of an argument's elements a field holds depends on the argument. */
  private String reference(Object object) {
    if (given.get(object).startsWith("*"))
      throw new Varies();
    return given.get(object);
  }

  /** Null for an object that serializes and holds nothing that was given. */
  private String node(Object object) {
    if (object == null || open.contains(object))
      return null;
    if (given.containsKey(object))
      return reference(object);
    if (object instanceof Serializable && written(object).isEmpty())
      return null;
    // What the JVM shares changes while it runs, and the user's code is in a carrier of unknown form.
    if (open.size() == DEEPEST || object instanceof Thread || object instanceof ClassLoader
        || object instanceof java.util.logging.LogManager
        || object.getClass().getName().startsWith("Job"))
      throw new Varies();
    if (isSealed(object))
      return nameOf(object) + "?";
    open.add(object);
    List<String> items = new ArrayList<>();
    boolean fails = !isClosedToCleaner(object.getClass()) && addFields(object, items);
    if (object instanceof Serializable && !fails)
      addWritten(object, items);
    open.remove(object);
    return nameOf(object) + (items.isEmpty() ? "" : "{" + String.join(",", items) + "}");
  }

  /** True where a field fails whatever was given, so that the cleaner gets no further. */
  private boolean addFields(Object object, List<String> items) {
    for (Field field : object.getClass().getDeclaredFields()) {
      if ((field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) != 0)
        continue;
      boolean isOuter = field.getName().startsWith("this$");
      Object value = read(field, object);
      // An argument's inner class depends on the argument, and a cycle has no notation.
      if (isOuter && (given.getOrDefault(value, "").matches("\\$\\d+") || open.contains(value)))
        throw new Varies();
      if (isOuter && !given.containsKey(value))
        continue;
      String held = field.getType().isPrimitive() ? null : node(value);
      // A closed package is reported with a lambda's first field, whatever that holds.
      if (held != null || field.getName().equals("arg$1"))
        items.add(field.getName() + "=" + (held == null ? "-" : held));
      if (held != null && !given.containsKey(value) && !(value instanceof Serializable))
        return true;
    }
    return false;
  }

  /** What serialization reaches besides the fields above. */
  private void addWritten(Object object, List<String> items) {
    String inFields = String.join(",", items);
    List<Object> written = written(object);
    // The order of Set.of and Map.of differs from run to run.
    Set<String> more = object instanceof Set || object instanceof Map ? new TreeSet<>() : new LinkedHashSet<>();
    for (Object item : written) {
      String name = given.getOrDefault(item, nameOf(item));
      boolean takesAll = given.entrySet().stream().allMatch(entry
          -> !entry.getValue().equals(name)
              || written.stream().anyMatch(other -> other == entry.getKey()));
      if (!takesAll || name.startsWith("Job"))
        throw new Varies();
      if (!inFields.contains(name))
        more.add(name);
      if (!given.containsKey(item))
        break;
    }
    items.addAll(more);
  }

  /** The given things, and the objects that do not serialize, in the order of the stream. */
  private List<Object> written(Object root) {
    List<Object> met = new ArrayList<>();
    try (ObjectOutputStream output = new ObjectOutputStream(OutputStream.nullOutputStream()) {
      { enableReplaceObject(true); }

      @Override
      protected Object replaceObject(Object object) {
        Object original = originalOf(object);
        if (!given.containsKey(original) && object instanceof Serializable
            && !object.getClass().getName().startsWith("Job"))
          return object;
        met.add(original);
        return null;
      }
    }) {
      output.writeObject(root);
    } catch (IOException refusal) {
      throw new Varies();
    }
    return met;
  }

  /** The stream shows a lambda only after its writeReplace. */
  private Object originalOf(Object object) {
    if (!(object instanceof java.lang.invoke.SerializedLambda lambda)
        || !lambda.getImplClass().equals("Job"))
      return object;
    for (Object candidate : given.keySet()) {
      if (!candidate.getClass().isSynthetic() || !(candidate instanceof Serializable))
        continue;
      try {
        var replace = candidate.getClass().getDeclaredMethod("writeReplace");
        replace.setAccessible(true);
        var other = (java.lang.invoke.SerializedLambda) replace.invoke(candidate);
        if (other.getImplMethodName().equals(lambda.getImplMethodName()))
          return candidate;
      } catch (ReflectiveOperationException error) {
        throw new IllegalStateException(error);
      }
    }
    throw new Varies();
  }

  /** The cleaner of Java 17 stops at such an object, and that of Java 11 goes in. */
  private static boolean isSealed(Object object) {
    return !isClosedToCleaner(object.getClass())
        && Arrays.stream(object.getClass().getDeclaredFields())
               .anyMatch(field -> !field.trySetAccessible());
  }

  private static boolean isClosedToCleaner(Class<?> type) {
    return type.isArray() || Externalizable.class.isAssignableFrom(type)
        || Arrays.stream(type.getDeclaredMethods())
               .anyMatch(method -> method.getName().matches("writeObject|writeReplace"));
  }

  private static Object read(Field field, Object object) {
    try {
      field.setAccessible(true);
      return field.get(object);
    } catch (IllegalAccessException error) {
      throw new IllegalStateException(error);
    }
  }

  private static String nameOf(Object object) {
    Class<?> type = object.getClass();
    if (!type.getName().contains("$$Lambda"))
      return type.getName();
    Field[] fields = type.getDeclaredFields();
    return String.join(":", type.getName().replaceFirst("\\$\\$Lambda.*", ""),
        type.getInterfaces()[0].getName(),
        object instanceof Serializable ? "serializable"
            : fields.length == 0       ? ""
                                       : fields[0].getType().getTypeName());
  }
}
