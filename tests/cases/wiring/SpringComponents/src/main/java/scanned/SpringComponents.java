package scanned;

import java.util.*;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.beans.factory.annotation.*;
import org.springframework.context.annotation.*;
import org.springframework.core.annotation.Order;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Scanned components, and bean methods that call each other. */
public class SpringComponents {
  static final List<String> made = new ArrayList<>();

  interface Step {
    String name();
  }

  @Component
  @Order(2)
  static class Clean implements Step {
    Clean() {
      made.add("clean");
    }

    public String name() {
      return "clean";
    }
  }

  @Component("first")
  @Order(1)
  static class Parse implements Step, InitializingBean {
    @Value("${parse.label:${job.name}}-${parse.version:1}") String label;

    public void afterPropertiesSet() {
      made.add(label);
    }

    public String name() {
      return label;
    }
  }

  @Component
  static class Pipeline {
    final List<Step> steps;
    @Autowired @Qualifier("first") Step head;
    @Autowired(required = false) Runnable hook;
    @Autowired StringBuilder title;
    boolean strict;

    Pipeline(List<Step> steps) {
      this.steps = steps;
      made.add("pipeline");
    }

    @Value("${job.strict}")
    void setStrict(boolean strict) {
      this.strict = strict;
    }
  }

  @Configuration
  @ComponentScan
  @PropertySource("classpath:/job.properties")
  static class Wiring {
    @Autowired Environment settings;

    @Bean
    @Primary
    StringBuilder title() {
      made.add("title");
      return new StringBuilder(settings.getProperty("job.name"));
    }

    @Bean(name = "longer")
    StringBuilder subtitle() {
      made.add("subtitle");
      return new StringBuilder(title()).append(settings.getProperty("job.width", Integer.class, 1) + 1);
    }

    @Bean
    @Lazy
    Object unused() {
      made.add("unused");
      return "";
    }
  }

  public static void main(String[] args) throws Exception {
    AnnotationConfigApplicationContext context = new AnnotationConfigApplicationContext(Wiring.class);
    Pipeline pipeline = context.getBean(Pipeline.class);
    show(made, pipeline.steps.get(0).name(), pipeline.steps.get(1).name(), pipeline.head.name(), pipeline.hook,
        pipeline.title, pipeline.strict, context.getBean("longer"));
  }

  // Each value becomes an operator's name, where the recording shows it.
  static void show(Object... values) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    DataStream<Long> stream = env.fromSequence(1, 2);
    for (Object value : values) stream = stream.map(n -> n).name("<" + value + ">");
    env.execute();
  }
}
