import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.signature.SignatureReader;
import org.objectweb.asm.signature.SignatureVisitor;
import org.objectweb.asm.tree.ClassNode;

/** The signature of a class, a method or a field, with each type as the table writes it. */
final class GenericSignature extends SignatureVisitor {
  private final Map<String, String> erasures;
  private final List<StringBuilder> typeParameters = new ArrayList<>();
  /** A class's supertypes, a method's parameters, or a field's type. */
  private final List<StringBuilder> types = new ArrayList<>();
  private final StringBuilder result = new StringBuilder();

  private GenericSignature(Map<String, String> erasures) {
    super(Opcodes.ASM9);
    this.erasures = erasures;
  }

  /** For the class `owner` itself, or one of its methods. A descriptor will do. */
  static GenericSignature of(ClassPath path, ClassNode owner, String signature) {
    Map<String, String> erasures = erasuresIn(path, owner);
    addErasures(signature, erasures);
    GenericSignature parsed = new GenericSignature(erasures);
    new SignatureReader(signature).accept(parsed);
    return parsed;
  }

  static String ofField(ClassPath path, ClassNode owner, String signature) {
    GenericSignature parsed = new GenericSignature(erasuresIn(path, owner));
    new SignatureReader(signature).acceptType(parsed.visitParameterType());
    return parsed.types().get(0);
  }

  /** Empty, or "^" and the list. */
  String typeParameters() {
    List<String> all = typeParameters.stream()
                           .map(text -> text.toString().replace(":{java.lang.Object}", ""))
                           .toList();
    return all.isEmpty() ? "" : "^" + String.join(",", all);
  }

  List<String> types() {
    return types.stream().map(StringBuilder::toString).toList();
  }

  String result() {
    return result.toString();
  }

  @Override
  public void visitFormalTypeParameter(String name) {
    typeParameters.add(new StringBuilder(name));
  }

  @Override
  public SignatureVisitor visitClassBound() {
    StringBuilder text = typeParameters.get(typeParameters.size() - 1);
    return new TypeWriter(text.append(text.indexOf(":") < 0 ? ':' : '&'));
  }

  @Override
  public SignatureVisitor visitInterfaceBound() {
    return visitClassBound();
  }

  @Override
  public SignatureVisitor visitSuperclass() {
    return visitParameterType();
  }

  @Override
  public SignatureVisitor visitInterface() {
    return visitParameterType();
  }

  @Override
  public SignatureVisitor visitParameterType() {
    types.add(new StringBuilder());
    return new TypeWriter(types.get(types.size() - 1));
  }

  @Override
  public SignatureVisitor visitReturnType() {
    return new TypeWriter(result);
  }

  @Override
  public SignatureVisitor visitExceptionType() {
    return new TypeWriter(new StringBuilder());
  }

  /** The type variables that the class's members can use, each with the class that it erases to. */
  private static Map<String, String> erasuresIn(ClassPath path, ClassNode type) {
    int dollar = type.name.lastIndexOf('$');
    ClassNode outer =
        dollar < 0 ? null : path.find(ClassPath.binaryName(type.name.substring(0, dollar)));
    Map<String, String> erasures = outer == null ? new HashMap<>() : erasuresIn(path, outer);
    if (type.signature != null)
      addErasures(type.signature, erasures);
    return erasures;
  }

  private static void addErasures(String signature, Map<String, String> erasures) {
    new SignatureReader(signature).accept(new SignatureVisitor(Opcodes.ASM9) {
      /** The parameter whose first bound comes next. */
      private String pending;

      @Override
      public void visitFormalTypeParameter(String name) {
        pending = name;
      }

      @Override
      public void visitClassType(String name) {
        if (pending != null)
          erasures.put(pending, name);
        pending = null;
      }

      @Override
      public void visitTypeVariable(String name) {
        visitClassType(erasures.getOrDefault(name, "java/lang/Object"));
      }
    });
  }

  private final class TypeWriter extends SignatureVisitor {
    private final StringBuilder text;
    private final List<StringBuilder> arguments = new ArrayList<>();
    private String className;
    private String brackets = "";

    TypeWriter(StringBuilder text) {
      super(Opcodes.ASM9);
      this.text = text;
    }

    @Override
    public SignatureVisitor visitArrayType() {
      brackets += "[]";
      return this;
    }

    @Override
    public void visitBaseType(char descriptor) {
      text.append(Type.getType(String.valueOf(descriptor)).getClassName()).append(brackets);
    }

    @Override
    public void visitTypeVariable(String name) {
      String erasure = erasures.getOrDefault(name, "java/lang/Object");
      text.append('%').append(name);
      if (!erasure.equals("java/lang/Object") || !brackets.isEmpty())
        text.append(':').append(ClassFacts.reference(erasure));
      text.append(brackets);
    }

    @Override
    public void visitClassType(String name) {
      className = name;
    }

    /** Only the innermost class keeps its arguments. */
    @Override
    public void visitInnerClassType(String name) {
      className += "$" + name;
      arguments.clear();
    }

    @Override
    public void visitTypeArgument() {
      arguments.add(new StringBuilder("*"));
    }

    @Override
    public SignatureVisitor visitTypeArgument(char wildcard) {
      arguments.add(new StringBuilder(wildcard == INSTANCEOF ? "" : String.valueOf(wildcard)));
      return new TypeWriter(arguments.get(arguments.size() - 1));
    }

    @Override
    public void visitEnd() {
      text.append(ClassFacts.reference(className)).append(brackets);
      if (!arguments.isEmpty())
        text.append('<').append(String.join(",", arguments)).append(';');
    }
  }
}
