#pragma once

// A Spring context that annotations describe. spring_definitions.cpp finds its beans and its
// properties, spring_beans.cpp makes the beans, and spring.cpp has the calls that reach it.

#include "models/helpers/beans.h"

namespace joblens::library {

struct BeanDefinition {
  // Its name, then any aliases.
  std::vector<std::string> names;
  jvm::Type type;
  Annotations marks;
  // For a @Bean: the method, and the name of the bean that has it.
  const jvm::Method* method = nullptr;
  std::string owner;
};

struct SpringState final : jvm::NativeState<SpringState> {
  std::vector<BeanDefinition> beans;
  // Maps of properties. A later one wins.
  Values properties;
  // Empty unless the job has set them.
  std::optional<std::vector<std::string>> profiles;
};

class SpringContext {
 public:
  SpringContext(Invocation& in, Value context) : in_(in), context_(context) { state(); }

  void addClass(ClassId type, bool isImported = false);
  void scan(std::string_view package);
  // Reads what the classes so far declare, and makes every singleton that is not lazy.
  void refresh();

  // Each declines where Spring would fail.
  Value beanNamed(std::string_view name);
  Value beanOfType(const jvm::Type& type, Annotations marks = {}, std::string_view name = {});
  // Empty where no source has it.
  std::optional<Value> property(const std::string& key);
  Value convert(Value text, const jvm::Type& type);

 private:
  const SpringState& state() { return in_.native<SpringState>(context_); }
  SpringState& change();

  bool isActive(Annotations marks);
  void readConfiguration(const BeanDefinition& bean, std::vector<BeanDefinition>& declared);
  void addPropertySource(const std::string& location, bool mayBeMissing);
  std::string fillPlaceholders(std::string_view text);

  std::vector<BeanDefinition> candidatesFor(const jvm::Type& type, Annotations marks);
  Value instanceOf(const BeanDefinition& bean);
  Value create(const BeanDefinition& bean);
  Values argumentsFor(const jvm::Method& method);
  Value dependency(const jvm::Type& type, Annotations marks, std::string_view name);
  void populate(Value object);
  void initialize(Value object, const BeanDefinition& bean);
  void proxy(Value configuration);

  Invocation& in_;
  Value context_;
};

// The name that a @Bean method gives its bean, and any aliases.
std::vector<std::string> beanNamesOf(Invocation& in, const jvm::Method& method);

}  // namespace joblens::library
