import static org.objectweb.asm.Opcodes.*;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** What the table says about one class in one release. */
final class ClassFacts {
  private static final int VISIBLE = ACC_PUBLIC | ACC_PROTECTED;
  private static final Map<String, String> HOOKS = Map.of(
      "writeObject(Ljava/io/ObjectOutputStream;)V", "w", "writeReplace()Ljava/lang/Object;", "p",
      "readResolve()Ljava/lang/Object;", "v");
  private static final Set<String> OBJECT_METHODS = Set.of("equals", "hashCode", "toString");

  private final ClassPath path;
  private final Selection selection;
  private final ClassNode type;
  private final String name;
  private final Selection.Level level;

  ClassFacts(ClassPath path, Selection selection, ClassNode type) {
    this.path = path;
    this.selection = selection;
    this.type = type;
    name = ClassPath.binaryName(type.name);
    level = levelOf(type);
  }

  List<String> list(Samples samples) {
    Samples.Held held = samples.heldBy(name);
    List<String> facts = new ArrayList<>();
    String traits = traits() + (!samples.wasSeen(name) && mayFailInside() ? "u" : "");
    if (!traits.isEmpty())
      facts.add("=" + traits);
    addSupertypes(facts);
    addFields(facts, held);
    if (held != null) {
      String container =
          held.container() == null ? "" : held.container().replaceFirst("[^\\[]+", ":{$0}");
      facts.add("!" + held.field() + ":{" + held.className() + "}" + container);
    }
    type.methods.stream()
        .filter(this::isListed)
        .map(this::describe)
        .sorted(Comparator.naturalOrder())
        .forEach(facts::add);
    return facts;
  }

  private void addSupertypes(List<String> facts) {
    if (type.superName == null)
      return;
    String erased = Stream.concat(Stream.of(type.superName), type.interfaces.stream())
                        .collect(Collectors.joining(";L", "L", ";"));
    GenericSignature signature =
        GenericSignature.of(path, type, type.signature != null ? type.signature : erased);
    if (!signature.typeParameters().isEmpty())
      facts.add(signature.typeParameters());
    List<String> supertypes = signature.types();
    if (!type.superName.equals("java/lang/Object"))
      facts.add("<" + supertypes.get(0));
    for (String parent : supertypes.subList(1, supertypes.size())) facts.add("+" + parent);
  }

  private Selection.Level levelOf(ClassNode node) {
    Selection.Level selected = selection.levelOf(ClassPath.binaryName(node.name));
    // A public class may inherit its methods from one that is not.
    return selected == Selection.Level.NONE ? Selection.Level.TYPE : selected;
  }

  private boolean reaches(Selection.Level least) {
    return level.compareTo(least) >= 0;
  }

  private static boolean has(int access, int flags) {
    return (access & flags) != 0;
  }

  private String traits() {
    if (has(type.access, ACC_INTERFACE))
      return "i";
    if (has(type.access, ACC_ENUM))
      return "e";
    String traits = type.methods.stream()
                        .map(method -> HOOKS.getOrDefault(method.name + method.desc, ""))
                        .sorted()
                        .collect(Collectors.joining());
    if (has(type.access, ACC_ABSTRACT))
      traits += "a";
    if (!RecordTypes.isGeneric(path, type))
      traits += "y";
    boolean constructible = type.methods.stream().anyMatch(method
        -> method.name.equals("<init>") && method.desc.equals("()V")
            && has(method.access, VISIBLE));
    return constructible ? traits : traits + "n";
  }

  /** Whether the cleaner could blame the value of a field, rather than an object of this class. */
  private boolean mayFailInside() {
    if (has(type.access, ACC_INTERFACE | ACC_ABSTRACT) || path.isSerializable(name))
      return false;
    return type.fields.stream().anyMatch(field -> {
      Type held = Type.getType(field.desc);
      if (held.getSort() == Type.ARRAY)
        held = held.getElementType();
      return !has(field.access, ACC_STATIC | ACC_TRANSIENT | ACC_SYNTHETIC)
          && held.getSort() == Type.OBJECT && !path.isSerializable(held.getClassName());
    });
  }

  private void addFields(List<String> facts, Samples.Held held) {
    // The cleaner fails on the first field that it tries to open in a closed package of the JDK.
    boolean needsFirst = name.matches("(javax?|sun|jdk)\\..*")
        && !name.matches("java\\.(lang|util(\\.concurrent.*)?|io|net|text|time)\\.[^.]*");
    for (FieldNode field : type.fields) {
      boolean isFirst = needsFirst && !(has(field.access, ACC_PUBLIC) && name.startsWith("java"))
          && !has(type.access, ACC_ENUM);
      if (isFirst)
        needsFirst = false;
      if (has(field.access, ACC_ENUM)) {
        if (selection.levelOf(name) != Selection.Level.NONE || !name.startsWith("java."))
          facts.add("*" + field.name);
      } else if (has(field.access, ACC_STATIC) && has(field.access, ACC_PUBLIC)) {
        if (isFirst || reaches(Selection.Level.MAKERS))
          facts.add(describe(field) + StaticValues.describe(path, name, field));
      } else if (isFirst || (!has(field.access, ACC_STATIC) && matters(field, held))) {
        facts.add(describe(field));
      }
    }
  }

  private boolean matters(FieldNode field, Samples.Held held) {
    if (level == Selection.Level.FIELDS || (held != null && held.field().equals(field.name)))
      return true;
    if (name.startsWith("java.util.") && field.name.equals("this$0"))
      return true;
    // Operators assign it in their constructors.
    if (field.name.equals("chainingStrategy") && has(field.access, ACC_PROTECTED))
      return true;
    return !has(field.access, ACC_TRANSIENT) && holdsUserCode(field);
  }

  private String describe(FieldNode field) {
    String flags = flag(field.access, ACC_STATIC, "s") + flag(field.access, ACC_FINAL, "f")
        + flag(field.access, ACC_TRANSIENT, "t") + flag(field.access, ACC_VOLATILE, "l")
        + flag(field.access, ACC_PRIVATE, "p") + flag(field.access, ACC_PROTECTED, "o")
        + (has(field.access, VISIBLE | ACC_PRIVATE) ? "" : "k");
    // Code can read only these, and any other type argument would add classes to the table.
    boolean isGeneric = field.signature != null && has(field.access, VISIBLE);
    return "." + field.name + ":"
        + GenericSignature.ofField(path, type, isGeneric ? field.signature : field.desc)
        + (flags.isEmpty() ? "" : "/" + flags);
  }

  private boolean holdsUserCode(FieldNode field) {
    String fieldType = Type.getType(field.desc).getClassName();
    return selection.levelOf(name) != Selection.Level.NONE && !name.endsWith("Builder")
        && path.isSerializable(fieldType) && has(path.find(fieldType).access, ACC_INTERFACE)
        && selection.levelOf(fieldType) != Selection.Level.NONE;
  }

  private static String flag(int access, int mask, String letter) {
    return has(access, mask) ? letter : "";
  }

  private boolean isListed(MethodNode method) {
    if (!has(method.access, VISIBLE) || has(method.access, ACC_SYNTHETIC))
      return false;
    if (selection.names(name, method.name))
      return true;
    if (method.name.equals("toString") && !has(type.access, ACC_INTERFACE))
      return true;
    if (OBJECT_METHODS.contains(method.name) && type.superName != null
        && !has(method.access, ACC_STATIC))
      return false;
    if (has(type.access, ACC_ENUM) && method.name.matches("values|valueOf"))
      return false;
    if (has(type.access, ACC_INTERFACE) && !has(method.access, ACC_STATIC) && isFunctional()) {
      // Default methods count only where they implement an inherited abstract one.
      if (has(method.access, ACC_ABSTRACT) || inherited(method, Selection.Level.TYPE))
        return true;
    }
    if (!reaches(Selection.Level.MAKERS))
      return false;
    if (method.name.equals("<init>"))
      return has(method.access, ACC_PUBLIC)
          && !name.matches("java\\.(?!util|lang.Thread).*|.*Options");
    if (has(method.access, ACC_STATIC) || method.name.equals("setChainingStrategy"))
      return true;
    if (!has(type.access, ACC_INTERFACE) && inherited(method, Selection.Level.API))
      return false;
    return reaches(Selection.Level.API)
        || (has(type.access, ACC_INTERFACE) && has(method.access, ACC_ABSTRACT)) || isMaker(method);
  }

  /** A builder's step that only takes plain data needs no entry: such a call gives its receiver. */
  private boolean isMaker(MethodNode method) {
    if (!has(method.access, ACC_PUBLIC))
      return false;
    Type returned = Type.getReturnType(method.desc);
    if (returned.getClassName().equals(name) && !name.contains("Builder"))
      return true;
    if (name.startsWith("java."))
      return false;
    boolean takesCode = Arrays.stream(Type.getArgumentTypes(method.desc))
                            .map(Type::getClassName)
                            .anyMatch(parameter
                                -> !parameter.startsWith("java.") && path.find(parameter) != null
                                    && has(path.find(parameter).access, ACC_ABSTRACT));
    if (!name.contains("Builder"))
      return takesCode && method.name.matches("(set|assign|with).*");
    return takesCode
        || (returned.getSort() == Type.OBJECT && !returned.getInternalName().equals(type.name));
  }

  private boolean isFunctional() {
    return type.methods.stream()
               .filter(method
                   -> has(method.access, ACC_ABSTRACT) && !OBJECT_METHODS.contains(method.name))
               .count()
        <= 1;
  }

  private boolean inherited(MethodNode method, Selection.Level least) {
    return path.supertypes(type)
        .stream()
        .filter(parent -> levelOf(parent).compareTo(least) >= 0)
        .flatMap(parent -> parent.methods.stream())
        .anyMatch(other
            -> other.name.equals(method.name) && other.desc.equals(method.desc)
                && has(other.access, VISIBLE));
  }

  private String describe(MethodNode method) {
    GenericSignature signature =
        GenericSignature.of(path, type, method.signature != null ? method.signature : method.desc);
    // An inner class's constructor has the outer object only in its descriptor.
    if (signature.types().size() != Type.getArgumentTypes(method.desc).length)
      signature = GenericSignature.of(path, type, method.desc);
    String parameters = String.join(",", signature.types());
    String result = signature.result().replaceFirst(
        "^void$", "").replaceFirst("^" + Pattern.quote(reference(type.name)) + "(?!\\[)", "~");
    String flags = flag(method.access, ACC_STATIC, "s") + flag(method.access, ACC_ABSTRACT, "a")
        + flag(method.access, ACC_VARARGS, "v") + (cleans(method, 0) ? "c" : "");
    return (method.name.equals("<init>") ? "" : method.name) + "(" + parameters + ")" + result
        + (flags.isEmpty() ? "" : "/" + flags) + signature.typeParameters();
  }

  /** Whether it calls the closure cleaner, itself or through another constructor. */
  private boolean cleans(MethodNode method, int depth) {
    for (AbstractInsnNode instruction : method.instructions) {
      if (!(instruction instanceof MethodInsnNode call))
        continue;
      if (call.owner.endsWith("/ClosureCleaner") && call.name.equals("clean"))
        return true;
      ClassNode owner = call.name.equals("<init>") && method.name.equals("<init>") && depth < 8
          ? path.find(ClassPath.binaryName(call.owner))
          : null;
      if (owner == null || (owner != type && !path.supertypes(type).contains(owner)))
        continue;
      for (MethodNode next : owner.methods) {
        if (next.name.equals(call.name) && next.desc.equals(call.desc) && cleans(next, depth + 1))
          return true;
      }
    }
    return false;
  }

  static String reference(String internalName) {
    return "{" + ClassPath.binaryName(internalName) + "}";
  }
}
