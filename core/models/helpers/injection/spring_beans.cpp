#include <algorithm>

#include "base/limits.h"
#include "classes/generics.h"
#include "models/helpers/injection/spring_context.h"
#include "models/jdk/collections/contents.h"
#include "models/notes.h"
#include "models/unmodelled/fallback.h"

namespace joblens::library {
namespace {

bool asksForBean(Annotations marks) {
  return std::ranges::any_of(marks, [](const jvm::Annotation& mark) {
    return isOneOf(afterLast(mark.name, "."), {"Autowired", "Inject", "Resource", "Value"});
  });
}

// Type arguments count where both sides show them.
bool canServeAs(Invocation& in, const jvm::Type& offered, const jvm::Type& wanted) {
  if (!offered.base || !wanted.base || offered.dimensions != wanted.dimensions ||
      !in.classes.inherits(offered.base, wanted.base))
    return false;
  const std::optional<jvm::Type> view = jvm::viewAs(in.classes, offered, wanted.base);
  const std::span<const jvm::Type> asked = wanted.typeArguments();
  for (size_t i = 0; view && i < std::min(asked.size(), view->typeArguments().size()); ++i) {
    const jvm::Type& given = view->typeArguments()[i];
    if (asked[i].is(jvm::Type::Form::Exact) && asked[i].wildcard == jvm::Type::Wildcard::No &&
        given.is(jvm::Type::Form::Exact) && given.base != asked[i].base)
      return false;
  }
  return true;
}

bool hasBeanName(const BeanDefinition& bean, std::string_view name) {
  return std::ranges::count(bean.names, name) > 0;
}

}  // namespace

Value SpringContext::beanNamed(std::string_view name) {
  for (const BeanDefinition& bean : state().beans) {
    if (hasBeanName(bean, name)) return instanceOf(BeanDefinition(bean));
  }
  throw Declined{};
}

std::vector<BeanDefinition> SpringContext::candidatesFor(const jvm::Type& type, Annotations marks) {
  const std::string qualifier =
      concat({markText(in_, findMark(marks, "Qualifier")), markText(in_, findMark(marks, "Named")),
              markText(in_, findMark(marks, "Resource"), "name")});
  std::vector<BeanDefinition> found;
  for (const BeanDefinition& bean : state().beans) {
    in_.spend(1);
    // Once a bean is made, Spring goes by its class.
    const Value made = readNote(in_.runtime, context_, bean.names[0]);
    const bool fits =
        canServeAs(in_, bean.type, type) ||
        (made.isObject() && type.base && !in_.classes.inherits(bean.type.base, type.base) &&
         in_.classes.inherits(in_.heap.classOf(made), type.base));
    if (fits && (qualifier.empty() || hasBeanName(bean, qualifier) ||
                 markText(in_, findMark(bean.marks, "Qualifier")) == qualifier))
      found.push_back(bean);
  }
  return found;
}

Value SpringContext::beanOfType(const jvm::Type& type, Annotations marks, std::string_view name) {
  const std::vector<BeanDefinition> candidates = candidatesFor(type, marks);
  if (candidates.size() == 1) return instanceOf(candidates[0]);
  const auto named = std::ranges::find_if(
      candidates, [&](const BeanDefinition& bean) { return hasBeanName(bean, name); });
  const auto primary = std::ranges::find_if(candidates, [](const BeanDefinition& bean) {
    return findMark(bean.marks, "Primary") != nullptr;
  });
  const bool goesByName = findMark(marks, "Resource") != nullptr && named != candidates.end();
  const auto chosen = goesByName || primary == candidates.end() ? named : primary;
  if (chosen == candidates.end()) throw Declined{};
  return instanceOf(*chosen);
}

Value SpringContext::dependency(const jvm::Type& type, Annotations marks, std::string_view name) {
  if (const jvm::Annotation* value = findMark(marks, "Value"))
    return convert(in_.string(markText(in_, value)), type);
  if (type.base && in_.classes[type.base].name.starts_with("org.springframework.") &&
      (isNamed(in_, type, "Environment") || isNamed(in_, type, "ApplicationContext")))
    return context_;
  if (!isNamed(in_, type, "List") || !candidatesFor(type, marks).empty())
    return beanOfType(type, marks, name);
  std::vector<BeanDefinition> all = candidatesFor(argumentOf(in_, type, "List"), marks);
  Values made;
  std::vector<std::pair<int64_t, size_t>> ranks;
  for (const BeanDefinition& bean : all) {
    made.push_back(instanceOf(bean));
    if (in_.is(made.back(), "org.springframework.core.Ordered")) throw Declined{};
    ranks.emplace_back(
        parseInteger(markText(in_, findMark(bean.marks, "Order"))).value_or(INT32_MAX),
        ranks.size());
  }
  std::ranges::sort(ranks);
  Values ordered;
  for (const auto& [rank, position] : ranks) ordered.push_back(made[position]);
  return makeList(in_, ordered);
}

Values SpringContext::argumentsFor(const jvm::Method& method) {
  Values arguments;
  for (const jvm::Type& type : in_.classes.signatureOf(method).parameters) {
    const size_t index = arguments.size();
    const std::string_view name =
        index < method.parameterNames.size() ? method.parameterNames[index].name : "";
    const bool isSetter = findMark(method.annotations, "Bean") == nullptr &&
                          method.name != jvm::kConstructor && marksOfParameter(method, 0).empty();
    const Annotations marks = isSetter ? method.annotations : marksOfParameter(method, index);
    arguments.push_back(computeApart(in_, type, [&] { return dependency(type, marks, name); }));
  }
  return arguments;
}

Value SpringContext::instanceOf(const BeanDefinition& bean) {
  const DepthGuard guard(in_.memory.depth, limits::kNesting, in_.location);
  const std::string& name = bean.names[0];
  if (const Value made = readNote(in_.runtime, context_, name); !made.isNull()) return made;
  const bool isShared = findMark(bean.marks, "Scope") == nullptr;
  // A bean that needs itself to be made finds this.
  if (isShared) writeNote(in_.runtime, context_, name, in_.heap.unknown({name, in_.location}, {}));
  const Value instance = computeApart(in_, bean.type, [&] {
    for (const std::string& other : markTexts(in_, findMark(bean.marks, "DependsOn")))
      beanNamed(other);
    const Value object = create(bean);
    if (isShared) writeNote(in_.runtime, context_, name, object);
    if (object.isObject() && in_.classes[in_.heap.classOf(object)].origin == jvm::Origin::User) {
      populate(object);
      initialize(object, bean);
    }
    return object;
  });
  if (isShared) writeNote(in_.runtime, context_, name, instance);
  return instance;
}

Value SpringContext::create(const BeanDefinition& bean) {
  if (bean.method != nullptr) {
    const Value owner = bean.method->isStatic ? Value() : beanNamed(bean.owner);
    const Values arguments = argumentsFor(*bean.method);
    if (bean.method->isStatic) return callMember(in_, *bean.method, {}, arguments);
    // Naming its class gets past the proxy.
    const ControlScope scope(in_.runtime, in_.basis);
    const std::optional<Value> made =
        in_.runtime.invoker->invoke(owner, bean.method->name, arguments, bean.method->owner);
    if (!made) throw Declined{};
    return *made;
  }
  const jvm::Methods constructors = constructorsOf(in_, bean.type.base);
  const jvm::Method* chosen =
      constructors.size() == 1 ? constructors[0] : plainConstructorOf(in_, bean.type.base);
  for (const jvm::Method* constructor : constructors) {
    if (asksForBean(constructor->annotations)) chosen = constructor;
  }
  if (chosen == nullptr) throw Declined{};
  const Value object = callMember(in_, *chosen, {}, argumentsFor(*chosen));
  const jvm::Annotation* configuration = findMark(bean.marks, "Configuration");
  if (configuration != nullptr && markText(in_, configuration, "proxyBeanMethods") != "false")
    proxy(object);
  return object;
}

// A call of one of its @Bean methods then gives the context's bean.
void SpringContext::proxy(Value configuration) {
  // Its real class is a generated subclass.
  in_.heap.change(configuration.object()).isSketch = true;
  jvm::Runtime& runtime = in_.runtime;
  runtime.intercept = [&runtime, &memory = in_.memory, configuration, context = context_,
                       others = std::move(runtime.intercept)](
                          const jvm::Method& method, Value receiver,
                          const jvm::CallSite& site) -> std::optional<Value> {
    if (receiver.object() != configuration.object())
      return others ? others(method, receiver, site) : std::nullopt;
    if (findMark(method.annotations, "Bean") == nullptr) return std::nullopt;
    const Call call{.owner = method.owner, .name = method.name, .receiver = receiver, .site = site};
    Invocation in(runtime, memory, call);
    return computeApart(in, in.classes.signatureOf(method).returns, [&] {
      return SpringContext(in, context).beanNamed(beanNamesOf(in, method)[0]);
    });
  };
}

void SpringContext::populate(Value object) {
  const jvm::Type holder = jvm::typeOf(in_.classes, in_.heap.classOf(object));
  for (const ClassId owner : lineageOf(in_, holder.base)) {
    for (const jvm::FieldId id : std::vector(in_.classes[owner].fields)) {
      const jvm::Field& field = in_.classes[id];
      if (field.isStatic || !asksForBean(field.annotations)) continue;
      const jvm::Type type = typeOfField(in_, holder, id);
      if (markText(in_, findMark(field.annotations, "Autowired"), "required") == "false" &&
          !isNamed(in_, type, "List") && candidatesFor(type, field.annotations).empty())
        continue;
      const Value value =
          computeApart(in_, type, [&] { return dependency(type, field.annotations, field.name); });
      in_.runtime.store(object, id, value, field.location);
    }
    for (const jvm::Method* method : std::vector(in_.classes[owner].methods)) {
      if (!method->isStatic && method->name != jvm::kConstructor &&
          asksForBean(method->annotations))
        callMember(in_, *method, object, argumentsFor(*method));
    }
  }
}

void SpringContext::initialize(Value object, const BeanDefinition& bean) {
  const ClassId type = in_.heap.classOf(object);
  for (const ClassId ancestor : in_.classes.ancestors(type)) {
    const std::string& name = in_.classes[ancestor].name;
    // Such as a FactoryBean or a post-processor, which Spring calls in its own ways.
    if (name.starts_with("org.springframework.") && !name.ends_with(".InitializingBean") &&
        !name.ends_with(".DisposableBean"))
      in_.runtime.assumptions.rely(assumeUnknownResult(in_));
  }
  for (const ClassId owner : lineageOf(in_, type)) {
    for (const jvm::Method* method : std::vector(in_.classes[owner].methods)) {
      if (findMark(method->annotations, "PostConstruct") != nullptr)
        callMember(in_, *method, object, {});
      if (findMark(method->annotations, "EventListener") != nullptr)
        in_.runtime.assumptions.rely(assumeUnknownResult(in_));
    }
  }
  if (in_.is(object, "org.springframework.beans.factory.InitializingBean"))
    in_.send(object, "afterPropertiesSet");
  const std::string named = markText(in_, findMark(bean.marks, "Bean"), "initMethod");
  if (!named.empty()) in_.send(object, named);
}

}  // namespace joblens::library
