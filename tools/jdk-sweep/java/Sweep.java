import java.io.NotSerializableException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Takes `moulds` or `verdicts`, the job's source, a scratch folder and the file to write. The two
 * share the list of members and nothing else, so the verdicts test the moulds.
 */
public final class Sweep {
  /** A class has room for only so many serializable lambdas. */
  private static final int BATCH = 700;

  private final String template;
  private final Path work;
  private final List<Members.Member> members;

  private Sweep(Path template, Path work) throws Exception {
    this.template = Files.readString(template);
    this.work = work;
    members = Members.all()
                  .stream()
                  .filter(member -> !harmlessArguments(member).contains(null))
                  .toList();
  }

  public static void main(String[] args) throws Exception {
    Sweep sweep = new Sweep(Path.of(args[1]), Path.of(args[2]));
    Files.write(Path.of(args[3]), args[0].equals("moulds") ? sweep.moulds() : sweep.verdicts());
    // The samples' timers and pools would keep the JVM alive.
    System.exit(0);
  }

  private static List<String> harmlessArguments(Members.Member member) {
    return new ArrayList<>(member.parameters().stream().map(Arguments::harmless).toList());
  }

  private Set<String> moulds() throws Exception {
    List<Members.Member> makers = members.stream().filter(Members.Member::makes).toList();
    List<String> bodies = makers.stream().flatMap(maker -> operandsOf(maker).stream()).toList();
    Snippets operands = new Snippets(template, bodies, work);
    Set<String> lines = new TreeSet<>();
    for (Members.Member maker : makers) {
      List<Object> values = new ArrayList<>();
      for (String body : operandsOf(maker))
        values.add(operands.run(body));
      Object receiver = maker.receiver() == null ? null : values.remove(0);
      Mould mould = new Mould();
      mould.give("t", receiver);
      for (int i = 0; i < values.size(); i++)
        mould.give(Integer.toString(i), values.get(i));
      Object made = Snippets.attempt(()
                                         -> maker.executable() instanceof Method method
              ? method.invoke(receiver, values.toArray())
              : ((Constructor<?>) maker.executable()).newInstance(values.toArray()));
      String text = made == null ? null : mould.describe(made);
      // What a wrapper or an Optional gives depends on what is in it.
      if (text != null && !text.startsWith("Job") && !(receiver instanceof Optional)
          && (receiver == null || receiver.getClass() == maker.owner()
              || receiver.getClass().isSynthetic()))
        lines.add(maker.key() + " " + text);
    }
    return lines;
  }

  /** Each operand has its own text, since a lambda that captures nothing is made only once. */
  private static List<String> operandsOf(Members.Member member) {
    List<String> texts = harmlessArguments(member);
    if (member.receiver() != null)
      texts.add(0, member.receiver().replace("#", Arguments.PLAIN));
    List<String> bodies = new ArrayList<>();
    for (String text : texts)
      bodies.add("return " + text + "; /* " + bodies.size() + " */");
    return bodies;
  }

  private List<String> verdicts() throws Exception {
    Set<String> bodies = new LinkedHashSet<>();
    members.forEach(member -> bodies.addAll(samplesOf(member)));
    List<String> all = List.copyOf(bodies);
    List<String> lines = new ArrayList<>();
    for (int start = 0; start < all.size(); start += BATCH) {
      List<String> batch = all.subList(start, Math.min(all.size(), start + BATCH));
      Snippets samples = new Snippets(template, batch, work);
      Thread.currentThread().setContextClassLoader(samples.job.getClassLoader());
      for (String body : batch) {
        Object held = samples.run(body);
        if (held != null) {
          lines.add(String.join("\t", body, verdict(samples, "inField", held),
              verdict(samples, "inCapture", samples.run(body))));
        }
      }
    }
    return lines;
  }

  private static List<String> samplesOf(Members.Member member) {
    List<String> samples = new ArrayList<>();
    List<String> harmless = harmlessArguments(member);
    addSamples(samples, member, Arguments.PLAIN, harmless);
    if (member.receiver() != null) {
      addSamples(samples, member, Arguments.CLIENT, harmless);
      // With a harmless receiver and harmless arguments, nothing can go wrong in the receiver.
      samples.remove(0);
    }
    boolean isOverloaded =
        Stream.concat(Arrays.stream(member.owner().getMethods()),
                  Arrays.stream(member.owner().getConstructors()))
            .filter(other
                -> other.getName().equals(member.executable().getName())
                    && other.getParameterCount() == harmless.size())
            .count()
        > 1;
    // The middle one of List.of's ten is like the last.
    for (int i = harmless.size() > 4 ? harmless.size() - 2 : 0; i < harmless.size(); i++) {
      for (String trouble : Arguments.troublesome(member.parameters().get(i), isOverloaded)) {
        List<String> arguments = new ArrayList<>(harmless);
        arguments.set(i, trouble);
        addSamples(samples, member, Arguments.PLAIN, arguments);
      }
    }
    return samples;
  }

  /** For a method of an object: the object afterwards, and what the method made. */
  private static void addSamples(
      List<String> samples, Members.Member member, String held, List<String> arguments) {
    String owner = Arguments.nameOf(member.owner());
    String list = "(" + String.join(", ", arguments) + ");";
    if (member.receiver() == null) {
      samples.add(member.executable() instanceof Method
              ? "return " + owner + "." + member.name() + list
              : "return new " + owner + list);
      return;
    }
    String start = owner + " it = " + member.receiver().replace("#", held) + "; ";
    samples.add(start + "it." + member.name() + list + " return it;");
    if (member.makes())
      samples.add(start + "return it." + member.name() + list);
  }

  /** Empty where Flink accepts it. Else the exception, the blamed class and the message. */
  private static String verdict(Snippets samples, String place, Object held) throws Exception {
    try {
      samples.job.getMethod(place, Object.class).invoke(null, held);
      return "";
    } catch (InvocationTargetException thrown) {
      Throwable error = thrown.getCause();
      String blamed = "";
      for (Throwable cause = error; cause != null; cause = cause.getCause()) {
        if (cause instanceof NotSerializableException)
          blamed = Objects.toString(cause.getMessage(), "");
      }
      return String.join("|", error.getClass().getName(), blamed, error.getMessage())
          .replaceAll("\\$\\$Lambda(\\$\\d+)?/(0x)?[0-9a-f]+", "\\$\\$Lambda")
          .replaceAll("@[0-9a-f]{1,8}\\b", "@HASH")
          .replaceAll("\\s", " ");
    }
  }
}
