// Guice's modules, its language of bindings, and the calls of an injector.

#include "base/limits.h"
#include "models/areas.h"
#include "models/helpers/injection/injector.h"
#include "models/jdk/collections/contents.h"
#include "models/notes.h"
#include "models/unmodelled/fallback.h"

namespace joblens::library {
namespace {

constexpr std::string_view kBinderNote = "binder";
// On what Names.named gives.
constexpr std::string_view kNameNote = "name";

// What bind() gives.
struct BindingHandle final : jvm::NativeState<BindingHandle> {
  Value injector;
  size_t index = 0;
};

Value binderOf(Invocation& in) {
  if (in.heap.native<GuiceBindings>(in.self) != nullptr) return in.self;
  return in.known(readNote(in.runtime, in.self, kBinderNote));
}

// The injector may then have any other bindings.
Value doubtBindings(Invocation& in, Value injector) {
  in.object(injector);
  in.doubt(injector, reasonToDecline(in));
  return {};
}

std::string qualifierGivenAs(Invocation& in, Value given) {
  if (in.is(given, "java.lang.Class"))
    return std::string(in.classes.simpleName(classNamedBy(in, given)));
  return "Named:" + in.text(readNote(in.runtime, in.known(given), kNameNote));
}

// A Class, a TypeLiteral or a Key.
InjectionKey keyGivenAs(Invocation& in, Value given) {
  if (in.heap.native<KeyHandle>(given) != nullptr) return in.native<KeyHandle>(given).key;
  if (in.is(given, "java.lang.Class")) return {jvm::typeOf(in.classes, classNamedBy(in, given))};
  const jvm::Type type =
      argumentOf(in, jvm::typeOf(in.classes, in.object(given).type), "TypeLiteral");
  if (!type.is(jvm::Type::Form::Exact)) throw Declined{};
  return {type};
}

Value addBinding(Invocation& in, Value injector, GuiceBinding binding) {
  std::vector<GuiceBinding>& all = in.changeNative<GuiceBindings>(injector).all;
  all.push_back(std::move(binding));
  in.doubt(injector, in.basis);
  const Value builder = in.make("com.google.inject.binder.AnnotatedBindingBuilder");
  BindingHandle& handle = in.attach<BindingHandle>(builder);
  handle.injector = injector;
  handle.index = all.size() - 1;
  return builder;
}

void installModule(Invocation& in, Value injector, Value module) {
  const DepthGuard guard(in.memory.depth, limits::kNesting, in.location);
  in.read(module.basis);
  const ClassId type = in.heap.classOf(module);
  if (!module.isObject() || in.classes[type].origin != jvm::Origin::User ||
      in.classes.inherits(type, "com.google.inject.PrivateModule") ||
      in.classes.unknownAncestor(type)) {
    doubtBindings(in, injector);
    return;
  }
  in.doubt(injector, in.basis);
  if (!in.is(module, "com.google.inject.AbstractModule")) {
    in.send(module, "configure", {injector});
  } else if (in.runtime.invoker->overrides(type, "configure")) {
    writeNote(in.runtime, module, kBinderNote, injector);
    in.send(module, "configure");
  }
  for (const ClassId owner : lineageOf(in, type)) {
    for (const jvm::Method* method : in.classes[owner].methods) {
      if (findMark(method->annotations, "Provides") == nullptr || method->isBridge) continue;
      addBinding(in, injector,
                 {.key = keyOf(in, in.classes.signatureOf(*method).returns, method->annotations),
                  .source = GuiceBinding::Source::Method,
                  .object = module,
                  .method = method,
                  .isSingleton = findMark(method->annotations, "Singleton") != nullptr});
    }
  }
}

Value createInjector(Invocation& in) {
  const bool hasStage = in.is(in[0], "com.google.inject.Stage");
  Values modules = in.rest(hasStage ? 1 : 0);
  if (modules.size() == 1 && in.is(modules[0], "java.lang.Iterable"))
    modules = elementsOf(in, modules[0]);
  const Value injector = in.make("com.google.inject.Injector");
  in.attach<GuiceBindings>(injector);
  for (const Value module : modules) installModule(in, injector, module);
  Injector(in, injector).start(hasStage && in.object(in[0]).label == "PRODUCTION");
  return injector;
}

Value bindKey(Invocation& in) {
  const Value injector = binderOf(in);
  try {
    return addBinding(in, injector, {in.count() == 1 ? keyGivenAs(in, in[0]) : InjectionKey()});
  } catch (const Declined&) {
    doubtBindings(in, injector);
    throw;
  }
}

// A step of the language of bindings. Where it declines, the binding gives unknowns.
template <void (*kChange)(Invocation&, GuiceBinding&)>
Value refineBinding(Invocation& in) {
  const BindingHandle handle = in.native<BindingHandle>(in.self);
  GuiceBinding& binding = in.changeNative<GuiceBindings>(handle.injector).all.at(handle.index);
  try {
    kChange(in, binding);
  } catch (const Declined&) {
    binding.source = GuiceBinding::Source::Unknown;
    doubtBindings(in, handle.injector);
  }
  in.doubt(handle.injector, in.basis);
  return in.self;
}

void bindToInstance(Invocation& in, GuiceBinding& binding) {
  binding.source = GuiceBinding::Source::Instance;
  binding.object = in[0];
}

// A constant's binding has no type until it has its value.
void bindToTarget(Invocation& in, GuiceBinding& binding) {
  if (!binding.key.type.base) {
    if (!in.heap.classOf(in[0])) throw Declined{};
    binding.key.type = jvm::typeOf(in.classes, in.heap.classOf(in[0]));
    return bindToInstance(in, binding);
  }
  const InjectionKey target = keyGivenAs(in, in[0]);
  if (!target.qualifier.empty()) throw Declined{};
  binding.source = GuiceBinding::Source::Link;
  binding.target = target.type;
}

void bindToProvider(Invocation& in, GuiceBinding& binding) {
  const bool isClass = in.is(in[0], "java.lang.Class");
  binding.source = isClass ? GuiceBinding::Source::ProviderClass : GuiceBinding::Source::Provider;
  binding.object = in[0];
  if (isClass) binding.target = keyGivenAs(in, in[0]).type;
}

void qualifyBinding(Invocation& in, GuiceBinding& binding) {
  binding.key.qualifier = qualifierGivenAs(in, in[0]);
}

void scopeBinding(Invocation& in, GuiceBinding& binding) {
  const bool isClass = in.is(in[0], "java.lang.Class");
  binding.isSingleton = isClass
                            ? qualifierGivenAs(in, in[0]) == "Singleton"
                            : in.known(in[0]).object() ==
                                  in.runtime.model
                                      ->staticField(in.classes.require("com.google.inject.Scopes"),
                                                    "SINGLETON", in.location)
                                      .object();
  if (!binding.isSingleton) throw Declined{};
}

void makeEager(Invocation& /*in*/, GuiceBinding& binding) {
  binding.isSingleton = binding.isEager = true;
}

void declineBinding(Invocation& /*in*/, GuiceBinding& /*binding*/) { throw Declined{}; }

Value bindProperties(Invocation& in) {
  const Value injector = in[0];
  try {
    const Values items = Container(in, in[1]).items();
    for (size_t i = 0; i + 1 < items.size(); i += 2) {
      addBinding(in, injector,
                 {.key = {jvm::typeOf(in.classes, Kind::String), "Named:" + in.text(items[i])},
                  .source = GuiceBinding::Source::Instance,
                  .object = items[i + 1]});
    }
  } catch (const Declined&) {
    doubtBindings(in, injector);
  }
  return {};
}

constexpr Row kGuiceStatics[] = {
    {"createInjector", createInjector},
    {"bindProperties", bindProperties},
    {"named",
     [](Invocation& in) {
       const Value named = in.make("com.google.inject.name.Named");
       writeNote(in.runtime, named, kNameNote, in[0]);
       return named;
     }},
    {"get",
     [](Invocation& in) {
       InjectionKey key = keyGivenAs(in, in[0]);
       if (in.count() == 2) key.qualifier = qualifierGivenAs(in, in[1]);
       const Value made = in.make("com.google.inject.Key");
       in.attach<KeyHandle>(made).key = std::move(key);
       return made;
     }},
};

constexpr Row kBinderMethods[] = {
    {"binder", binderOf},
    {"bind bindConstant", bindKey},
    {"install",
     [](Invocation& in) {
       installModule(in, binderOf(in), in[0]);
       return Value();
     }},
    {"bindInterceptor bindListener bindScope convertToTypes newPrivateBinder requestInjection "
     "requestStaticInjection",
     [](Invocation& in) { return doubtBindings(in, binderOf(in)); }},
    {"getInstance",
     [](Invocation& in) { return Injector(in, in.self).get(keyGivenAs(in, in[0])); }},
    {"getProvider",
     [](Invocation& in) { return Injector(in, binderOf(in)).providerOf(keyGivenAs(in, in[0])); }},
    {"injectMembers",
     [](Invocation& in) {
       Injector(in, in.self).injectMembers(in.known(in[0]));
       return Value();
     }},
};

constexpr Row kBindingMethods[] = {
    {"annotatedWith", refineBinding<qualifyBinding>}, {"to", refineBinding<bindToTarget>},
    {"toInstance", refineBinding<bindToInstance>},    {"toProvider", refineBinding<bindToProvider>},
    {"toConstructor", refineBinding<declineBinding>}, {"in", refineBinding<scopeBinding>},
    {"asEagerSingleton", refineBinding<makeEager>},
};

constexpr Row kProviderMethods[] = {
    {"get",
     [](Invocation& in) {
       const KeyHandle handle = in.native<KeyHandle>(in.self);
       return Injector(in, handle.injector).get(handle.key);
     }},
};

constexpr Table kGuiceTables[] = {
    {"com.google.inject.Guice com.google.inject.name.Names com.google.inject.Key", kGuiceStatics},
    {"com.google.inject.Injector com.google.inject.AbstractModule", kBinderMethods},
    {"com.google.inject.binder.AnnotatedBindingBuilder", kBindingMethods},
    {"com.google.inject.Provider", kProviderMethods},
};

}  // namespace

const Area kGuiceArea{kGuiceTables};

}  // namespace joblens::library
