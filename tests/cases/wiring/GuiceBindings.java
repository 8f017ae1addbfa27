import com.google.inject.*;
import com.google.inject.name.*;
import java.lang.annotation.*;
import java.util.*;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The language of bindings, scopes, and the kinds of injection. */
public class GuiceBindings {
  @BindingAnnotation
  @Retention(RetentionPolicy.RUNTIME)
  @interface Backup {}

  interface Store {
    String name();
  }

  @ImplementedBy(Plain.class)
  interface Format {}

  static class Plain implements Format {}

  static int made;

  static class Lake implements Store {
    final int number = ++made;

    public String name() {
      return "lake" + number;
    }
  }

  @Singleton
  static class Clock {
    final int number = ++made;
  }

  static class Warm {
    Warm() {
      made += 100;
    }
  }

  static class Base {
    @Inject Clock clock;
  }

  static class Job extends Base {
    @Inject @Backup Store backup;
    @Inject Provider<Store> stores;
    @Inject List<String> topics;
    @Inject Format format;
    @Inject(optional = true) @Named("absent") String note = "kept";
    final int width;
    String label;

    @Inject
    Job(@Named("width") int width) {
      this.width = width;
    }

    @Inject
    void label(@Named("label") String label, @Named("batch") long batch) {
      this.label = label + batch;
    }
  }

  static class Stores extends AbstractModule {
    @Override
    protected void configure() {
      bind(Store.class).to(Lake.class);
      bind(Store.class).annotatedWith(Backup.class).to(Lake.class).in(Scopes.SINGLETON);
      bind(Warm.class).asEagerSingleton();
      bind(new TypeLiteral<List<String>>() {}).toInstance(List.of("a", "b"));
      bindConstant().annotatedWith(Names.named("batch")).to(5L);
      Names.bindProperties(binder(), Map.of("width", "3"));
      install(binder -> binder.bind(String.class).annotatedWith(Names.named("label")).toProvider(() -> "rows"));
    }
  }

  public static void main(String[] args) throws Exception {
    Injector injector = Guice.createInjector(new Stores());
    Job job = injector.getInstance(Job.class);
    Base other = new Base();
    injector.injectMembers(other);
    show(job.width, job.label, job.note, job.topics, job.clock.number, other.clock == job.clock, job.backup.name(),
        job.stores.get().name(), job.stores.get().name(), job.format instanceof Plain,
        injector.getInstance(Key.get(Store.class, Backup.class)).name());
  }

  // Each value becomes an operator's name, where the recording shows it.
  static void show(Object... values) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    DataStream<Long> stream = env.fromSequence(1, 2);
    for (Object value : values) stream = stream.map(n -> n).name("<" + value + ">");
    env.execute();
  }
}
