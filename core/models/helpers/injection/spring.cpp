// Spring's AnnotationConfigApplicationContext. The same object stands for its Environment.

#include "models/areas.h"
#include "models/helpers/injection/spring_context.h"
#include "models/unmodelled/fallback.h"

namespace joblens::library {
namespace {

// Where a step of the set-up is not followed, any bean may be missing or another.
template <void (*kStep)(Invocation&)>
Value setUpContext(Invocation& in) {
  try {
    kStep(in);
  } catch (const Declined&) {
    in.runtime.assumptions.rely(reasonToDecline(in));
  }
  return {};
}

// Classes, or the names of packages to scan.
void addDefinitions(Invocation& in) {
  for (const Value given : in.rest(0)) {
    if (given.isString()) {
      SpringContext(in, in.self).scan(in.text(given));
    } else {
      SpringContext(in, in.self).addClass(classNamedBy(in, given));
    }
  }
}

void refreshContext(Invocation& in) { SpringContext(in, in.self).refresh(); }

void constructContext(Invocation& in) {
  in.attach<SpringState>(in.self);
  addDefinitions(in);
  if (in.count() > 0) refreshContext(in);
}

void setProfiles(Invocation& in) {
  std::vector<std::string> profiles;
  for (const Value given : in.rest(0)) profiles.push_back(in.text(given));
  in.changeNative<SpringState>(in.self).profiles = std::move(profiles);
  in.doubt(in.self, in.basis);
}

void declineStep(Invocation& /*in*/) { throw Declined{}; }

Value findBean(Invocation& in) {
  SpringContext context(in, in.self);
  if (in.count() > (in[0].isString() ? 2 : 1)) throw Declined{};
  if (in[0].isString()) return context.beanNamed(in.text(in[0]));
  return context.beanOfType(jvm::typeOf(in.classes, classNamedBy(in, in[0])));
}

// With a type, a default, both or neither.
Value findProperty(Invocation& in) {
  SpringContext context(in, in.self);
  const bool isTyped = in.is(in[1], "java.lang.Class");
  const std::optional<Value> value = context.property(in.text(in[0]));
  if (!value) return in[isTyped ? 2 : 1];
  return isTyped ? context.convert(*value, jvm::typeOf(in.classes, classNamedBy(in, in[1])))
                 : *value;
}

constexpr Row kContextMethods[] = {
    {"<init>", setUpContext<constructContext>},
    {"register scan", setUpContext<addDefinitions>},
    {"refresh", setUpContext<refreshContext>},
    {"setActiveProfiles", setUpContext<setProfiles>},
    {"registerBean registerBeanDefinition getBeanFactory getPropertySources setParent "
     "addBeanFactoryPostProcessor addApplicationListener addActiveProfile setEnvironment",
     [](Invocation& in) {
       setUpContext<declineStep>(in);
       return callUnmodelled(in);
     }},
    {"getBean", findBean},
    {"getEnvironment", returnSelf},
    {"getProperty", findProperty},
    {"getRequiredProperty",
     [](Invocation& in) {
       const Value value = findProperty(in);
       if (value.isNull()) throw Declined{};
       return value;
     }},
    {"close registerShutdownHook", returnNothing},
};

constexpr Table kSpringTables[] = {
    {"org.springframework.context.annotation.AnnotationConfigApplicationContext", kContextMethods},
};

}  // namespace

const Area kSpringArea{kSpringTables};

}  // namespace joblens::library
