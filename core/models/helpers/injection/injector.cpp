#include "models/helpers/injection/injector.h"

#include <algorithm>

#include "base/limits.h"
#include "classes/generics.h"
#include "models/helpers/documents/data_binder.h"
#include "models/notes.h"

namespace joblens::library {
namespace {

using Source = GuiceBinding::Source;

std::string spellType(Invocation& in, const jvm::Type& type) {
  std::string text = jvm::erasedName(in.classes, type.dimensions > 0 ? type : jvm::boxed(type));
  for (const jvm::Type& argument : type.typeArguments())
    text += concat({"<", spellType(in, argument), ">"});
  return text;
}

std::string spellKey(Invocation& in, const InjectionKey& key) {
  return concat({spellType(in, key.type), "@", key.qualifier});
}

Annotations marksOfClass(Invocation& in, ClassId type) {
  return in.classes.withMembers(type).annotations;
}

}  // namespace

InjectionKey keyOf(Invocation& in, const jvm::Type& type, Annotations marks) {
  if (const jvm::Annotation* named = findMark(marks, "Named"))
    return {type, "Named:" + markText(in, named)};
  for (const jvm::Annotation& mark : marks) {
    const ClassId kind = in.classes.find(mark.name);
    if (!kind || (findMark(marksOfClass(in, kind), "BindingAnnotation") == nullptr &&
                  findMark(marksOfClass(in, kind), "Qualifier") == nullptr))
      continue;
    if (!mark.elements.empty()) throw Declined{};
    return {type, std::string(in.classes.simpleName(kind))};
  }
  return {type};
}

Injector::Injector(Invocation& in, Value injector) : in_(in), injector_(injector) {
  in.native<GuiceBindings>(injector);
  // Other bindings could bring in any class, with whatever it does to the job.
  in.runtime.assumptions.rely(in.heap[injector.object()].basis);
}

std::optional<GuiceBinding> Injector::findBinding(const InjectionKey& key) {
  const std::string wanted = spellKey(in_, key);
  for (const GuiceBinding& binding : in_.native<GuiceBindings>(injector_).all) {
    in_.spend(1);
    if (binding.key.qualifier == key.qualifier && spellKey(in_, binding.key) == wanted)
      return binding;
  }
  return std::nullopt;
}

Value Injector::get(const InjectionKey& key) {
  const DepthGuard guard(in_.memory.depth, limits::kNesting, in_.location);
  const size_t depth = making_.size();
  const Value value = computeApart(in_, key.type, [&] { return getOrMake(key); });
  making_.resize(depth);
  return value;
}

Value Injector::providerOf(const InjectionKey& key) {
  const Value provider = in_.make("com.google.inject.Provider");
  in_.attach<KeyHandle>(provider).key = key;
  in_.heap.changeNative<KeyHandle>(provider.object()).injector = injector_;
  return provider;
}

Value Injector::getOrMake(const InjectionKey& key) {
  if (!key.type.base) throw Declined{};
  if (isNamed(in_, key.type, "Injector")) return injector_;
  if (isNamed(in_, key.type, "Provider") && key.type.typeArguments().size() == 1)
    return providerOf({key.type.typeArguments()[0], key.qualifier});
  const std::string name = spellKey(in_, key);
  if (const Value made = readNote(in_.runtime, injector_, name); !made.isNull()) return made;
  if (std::ranges::count(making_, name) > 0) throw Declined{};
  making_.push_back(name);

  const std::optional<GuiceBinding> bound = findBinding(key);
  if (!bound && !key.qualifier.empty()) {
    // Guice converts a constant string to the type that is asked for.
    const auto text = findBinding({jvm::typeOf(in_.classes, Kind::String), key.qualifier});
    if (!text || text->source != Source::Instance) throw Declined{};
    return DataBinder(in_).bind(textDatum(in_, in_.text(text->object)), key.type);
  }
  const GuiceBinding binding = bound.value_or(GuiceBinding{key});
  const Value value = provide(binding);
  if (binding.isSingleton || (binding.source == Source::Constructor &&
                              findMark(marksOfClass(in_, key.type.base), "Singleton") != nullptr))
    writeNote(in_.runtime, injector_, name, value);
  return value;
}

Value Injector::provide(const GuiceBinding& binding) {
  switch (binding.source) {
    case Source::Constructor:
      return construct(binding.key.type);
    case Source::Link:
      return get({binding.target});
    case Source::Instance:
      return binding.object;
    case Source::Provider:
      return in_.send(binding.object, "get");
    case Source::ProviderClass:
      return in_.send(get({binding.target}), "get");
    case Source::Method:
      return call(*binding.method, binding.object, {});
    default:
      throw Declined{};
  }
}

Value Injector::construct(const jvm::Type& type) {
  const Annotations marks = marksOfClass(in_, type.base);
  for (const ClassId other : markClasses(findMark(marks, "ImplementedBy")))
    return get({jvm::typeOf(in_.classes, other)});
  for (const ClassId other : markClasses(findMark(marks, "ProvidedBy")))
    return in_.send(get({jvm::typeOf(in_.classes, other)}), "get");
  const jvm::Method* constructor = plainConstructorOf(in_, type.base);
  for (const jvm::Method* each : constructorsOf(in_, type.base)) {
    if (findMark(each->annotations, "Inject") != nullptr) constructor = each;
  }
  if (constructor == nullptr) throw Declined{};
  const Value object = call(*constructor, {}, type);
  injectMembers(object);
  return object;
}

Value Injector::call(const jvm::Method& method, Value receiver, const jvm::Type& holder) {
  Values arguments;
  for (size_t i = 0; i < method.parameters.size(); ++i) {
    const jvm::Type type = holder.base ? typeOfParameter(in_, holder, method, i)
                                       : in_.classes.signatureOf(method).parameters.at(i);
    arguments.push_back(get(keyOf(in_, type, marksOfParameter(method, i))));
  }
  return callMember(in_, method, receiver, arguments);
}

// An optional member is left alone where nothing is bound that Guice could not make itself.
bool Injector::isWanted(Annotations marks, const std::function<InjectionKey()>& key) {
  const jvm::Annotation* inject = findMark(marks, "Inject");
  if (inject == nullptr || markText(in_, inject, "optional") != "true") return inject != nullptr;
  const InjectionKey wanted = key();
  if (findBinding(wanted)) return true;
  if (!wanted.qualifier.empty())
    return findBinding({jvm::typeOf(in_.classes, Kind::String), wanted.qualifier}).has_value();
  return !in_.classes[wanted.type.base].isAbstract || !marksOfClass(in_, wanted.type.base).empty();
}

void Injector::injectMembers(Value object) {
  if (!object.isObject()) return;
  const jvm::Type holder = jvm::typeOf(in_.classes, in_.heap.classOf(object));
  if (in_.classes[holder.base].origin != jvm::Origin::User) return;
  for (const ClassId owner : lineageOf(in_, holder.base)) {
    for (const jvm::FieldId id : std::vector(in_.classes[owner].fields)) {
      const jvm::Field& field = in_.classes[id];
      const auto key = [&] { return keyOf(in_, typeOfField(in_, holder, id), field.annotations); };
      if (!field.isStatic && isWanted(field.annotations, key))
        in_.runtime.store(object, id, get(key()), field.location);
    }
    for (const jvm::Method* method : std::vector(in_.classes[owner].methods)) {
      const auto key = [&] {
        return keyOf(in_, typeOfParameter(in_, holder, *method, 0), marksOfParameter(*method, 0));
      };
      if (!method->isStatic && method->name != jvm::kConstructor &&
          isWanted(method->annotations, key))
        call(*method, object, holder);
    }
  }
}

void Injector::start(bool isProduction) {
  const std::vector<GuiceBinding> all = in_.native<GuiceBindings>(injector_).all;
  for (const GuiceBinding& binding : all) {
    if (binding.source == Source::Instance || binding.source == Source::Provider)
      injectMembers(binding.object);
  }
  for (const GuiceBinding& binding : all) {
    const ClassId made =
        binding.source == Source::Link ? binding.target.base : binding.key.type.base;
    const bool isSingleton =
        binding.isSingleton || (made && findMark(marksOfClass(in_, made), "Singleton") != nullptr);
    if (binding.isEager || (isProduction && isSingleton)) get(binding.key);
  }
}

}  // namespace joblens::library
