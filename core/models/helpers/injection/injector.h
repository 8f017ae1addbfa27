#pragma once

// A Guice injector: its bindings, and how it makes what it is asked for. guice.cpp has the calls
// that reach it.

#include "models/helpers/beans.h"

namespace joblens::library {

struct InjectionKey {
  jvm::Type type;
  // The simple name of a binding annotation, and for @Named its value after a colon.
  std::string qualifier;
};

struct GuiceBinding {
  // Where its values come from. Unknown is for a way that is not modelled.
  enum class Source : uint8_t {
    Constructor,
    Link,
    Instance,
    Provider,
    ProviderClass,
    Method,
    Unknown
  };

  InjectionKey key;
  Source source = Source::Constructor;
  // For a link and a provider's class.
  jvm::Type target;
  // The instance, the provider, or the module that has the method.
  Value object;
  const jvm::Method* method = nullptr;
  bool isSingleton = false;
  bool isEager = false;
};

// An injector's state. While its modules are configured, the same object is their binder.
struct GuiceBindings final : jvm::NativeState<GuiceBindings> {
  std::vector<GuiceBinding> all;
};

// The state of a Key, and of a Provider that an injector hands out.
struct KeyHandle final : jvm::NativeState<KeyHandle> {
  InjectionKey key;
  Value injector;
};

InjectionKey keyOf(Invocation& in, const jvm::Type& type, Annotations marks);

class Injector {
 public:
  Injector(Invocation& in, Value injector);

  // Unknown where Guice would fail, or would need code that is not in the input.
  Value get(const InjectionKey& key);
  Value providerOf(const InjectionKey& key);
  void injectMembers(Value object);
  // What Guice does once all is bound.
  void start(bool isProduction);

 private:
  std::optional<GuiceBinding> findBinding(const InjectionKey& key);
  Value getOrMake(const InjectionKey& key);
  Value provide(const GuiceBinding& binding);
  Value construct(const jvm::Type& type);
  Value call(const jvm::Method& method, Value receiver, const jvm::Type& holder);
  bool isWanted(Annotations marks, const std::function<InjectionKey()>& key);

  Invocation& in_;
  Value injector_;
  // The keys that are being made, each for the one before it.
  std::vector<std::string> making_;
};

}  // namespace joblens::library
