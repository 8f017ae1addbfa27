#include <algorithm>

#include "base/limits.h"
#include "models/helpers/documents/data_binder.h"
#include "models/helpers/injection/spring_context.h"
#include "models/jdk/files/properties.h"
#include "models/unmodelled/fallback.h"

namespace joblens::library {
namespace {

const jvm::Annotation* findStereotype(Annotations marks) {
  for (const std::string_view name :
       {"Component", "Configuration", "Service", "Repository", "Controller"}) {
    if (const jvm::Annotation* mark = findMark(marks, name)) return mark;
  }
  return nullptr;
}

// "demo.Job$Rules" gives "job.Rules", and "URLReader" stays as it is.
std::string standardBeanName(std::string_view className) {
  std::string name(afterLast(className, "."));
  std::ranges::replace(name, '$', '.');
  const bool isAcronym = name.size() > 1 && name[1] >= 'A' && name[1] <= 'Z';
  return isAcronym ? name : toLower(name.substr(0, 1)) + name.substr(1);
}

std::string packageOf(Invocation& in, ClassId type) {
  const std::string& name = in.classes[type].name;
  return name.substr(0, contains(name, ".") ? name.rfind('.') : 0);
}

// The brace that closes the placeholder at the start of the text.
size_t findPlaceholderEnd(std::string_view text) {
  size_t open = 0;
  for (size_t i = 1; i < text.size(); ++i) {
    if (text[i] == '{') ++open;
    if (text[i] == '}' && --open == 0) return i;
  }
  throw Declined{};
}

}  // namespace

std::vector<std::string> beanNamesOf(Invocation& in, const jvm::Method& method) {
  for (const std::string_view element : {"value", "name"}) {
    std::vector<std::string> names = markTexts(in, findMark(method.annotations, "Bean"), element);
    if (!names.empty()) return names;
  }
  return {std::string(method.name)};
}

SpringState& SpringContext::change() {
  // Other definitions could bring in any class, with whatever it does to the job.
  in_.runtime.assumptions.rely(in_.basis);
  return in_.changeNative<SpringState>(context_);
}

bool SpringContext::isActive(Annotations marks) {
  for (const jvm::Annotation& mark : marks) {
    const std::string_view name = afterLast(mark.name, ".");
    if (name.starts_with("Conditional") || name.starts_with("Enable") || name == "ImportResource")
      in_.runtime.assumptions.rely(assumeUnknownResult(in_));
  }
  const std::vector<std::string> wanted = markTexts(in_, findMark(marks, "Profile"));
  if (wanted.empty()) return true;
  std::vector<std::string> active = state().profiles.value_or(std::vector<std::string>());
  if (!state().profiles) {
    std::optional<Value> given = property("spring.profiles.active");
    if (!given) given = askOutside(in_, {Outside::Property}, "spring.profiles.active");
    for (const std::string_view name :
         split(given ? in_.text(*given) : std::string_view("default"), ','))
      active.emplace_back(trim(name));
  }
  in_.runtime.assumptions.rely(in_.basis);
  return std::ranges::any_of(wanted, [&](const std::string& profile) {
    if (containsAny(profile, {"&", "|", "("})) throw Declined{};
    const bool isNegated = profile.starts_with('!');
    return (std::ranges::count(active, profile.substr(isNegated ? 1 : 0)) > 0) != isNegated;
  });
}

void SpringContext::addClass(ClassId type, bool isImported) {
  if (in_.classes[type].origin != jvm::Origin::User) throw Declined{};
  const auto isIt = [&](const BeanDefinition& bean) { return bean.type.base == type; };
  const Annotations marks = in_.classes.withMembers(type).annotations;
  if (std::ranges::any_of(state().beans, isIt) || !isActive(marks)) return;
  std::string name = markText(in_, findStereotype(marks));
  if (name.empty())
    name = isImported ? in_.classes[type].name : standardBeanName(in_.classes[type].name);
  change().beans.push_back({{std::move(name)}, jvm::typeOf(in_.classes, type), marks});
}

// In the order of the class files' names.
void SpringContext::scan(std::string_view package) {
  std::vector<std::string> names = in_.runtime.listClasses(package);
  std::ranges::sort(names, {}, [](const std::string& name) { return name + ".class"; });
  for (const std::string& name : names) {
    in_.spend(20);
    const ClassId type = in_.classes.find(name);
    if (type && !in_.classes[type].isAbstract &&
        findStereotype(in_.classes.withMembers(type).annotations) != nullptr)
      addClass(type);
  }
}

void SpringContext::addPropertySource(const std::string& location, bool mayBeMissing) {
  const bool isFile = location.starts_with("file:");
  std::string_view path = afterLast(location, ":");
  if (!isFile && path.starts_with('/')) path.remove_prefix(1);
  const FileText file = findText(in_, path, isFile ? FileKind::Disk : FileKind::Resource);
  if (!file.text && !isFile && mayBeMissing) return;
  const Value map = Container::create(in_, "java.util.HashMap", Layout::Map, {});
  Container entries(in_, map);
  loadProperties(in_, entries, file);
  change().properties.push_back(map);
}

// What an import declares comes before what the importing class does.
void SpringContext::readConfiguration(const BeanDefinition& bean,
                                      std::vector<BeanDefinition>& declared) {
  const DepthGuard guard(in_.memory.depth, limits::kNesting, in_.location);
  const size_t known = state().beans.size();
  if (const jvm::Annotation* source = findMark(bean.marks, "PropertySource")) {
    for (const std::string& location : markTexts(in_, source)) {
      addPropertySource(fillPlaceholders(location),
                        markText(in_, source, "ignoreResourceNotFound") == "true");
    }
  }
  if (findMark(bean.marks, "PropertySources") != nullptr ||
      findMark(bean.marks, "ComponentScans") != nullptr)
    throw Declined{};
  if (const jvm::Annotation* scanning = findMark(bean.marks, "ComponentScan")) {
    std::vector<std::string> packages;
    for (const jvm::Annotation::Element& element : scanning->elements) {
      if (!isOneOf(element.name, {"value", "basePackages", "basePackageClasses"})) throw Declined{};
      if (element.type.base) packages.push_back(packageOf(in_, element.type.base));
    }
    for (const std::string_view element : {"value", "basePackages"})
      std::ranges::copy(markTexts(in_, scanning, element), std::back_inserter(packages));
    if (packages.empty()) packages.push_back(packageOf(in_, bean.type.base));
    for (const std::string& package : packages) scan(package);
  }
  for (const ClassId imported : markClasses(findMark(bean.marks, "Import")))
    addClass(imported, true);
  const std::vector<BeanDefinition> found(state().beans.begin() + static_cast<ptrdiff_t>(known),
                                          state().beans.end());
  for (const BeanDefinition& next : found) readConfiguration(next, declared);

  std::vector<ClassId> lineage = lineageOf(in_, bean.type.base);
  std::ranges::reverse(lineage);
  for (const ClassId owner : lineage) {
    for (const jvm::Method* method : in_.classes[owner].methods) {
      if (findMark(method->annotations, "Bean") == nullptr || method->isBridge ||
          !isActive(method->annotations))
        continue;
      std::vector<std::string> names = beanNamesOf(in_, *method);
      if (std::ranges::count(declared, names, &BeanDefinition::names) > 0) continue;
      declared.push_back({std::move(names), in_.classes.signatureOf(*method).returns,
                          method->annotations, method, bean.names[0]});
    }
  }
}

void SpringContext::refresh() {
  std::vector<BeanDefinition> declared;
  for (const BeanDefinition& bean : std::vector(state().beans)) readConfiguration(bean, declared);
  std::ranges::copy(declared, std::back_inserter(change().beans));
  for (const BeanDefinition& bean : std::vector(state().beans)) {
    if (findMark(bean.marks, "Lazy") == nullptr && findMark(bean.marks, "Scope") == nullptr)
      instanceOf(bean);
  }
}

std::optional<Value> SpringContext::property(const std::string& key) {
  std::optional<Value> found;
  for (const auto& [name, value] : givenSystemProperties(in_)) {
    if (name == key) found = value;
  }
  const Values sources = state().properties;
  for (size_t i = sources.size(); !found && i-- > 0;)
    found = Container(in_, sources[i]).get(in_.string(key));
  return found ? std::optional(in_.string(fillPlaceholders(in_.text(*found)))) : found;
}

std::string SpringContext::fillPlaceholders(std::string_view text) {
  const DepthGuard guard(in_.memory.depth, limits::kNesting, in_.location);
  if (contains(text, "#{")) throw Declined{};
  std::string filled;
  for (size_t start = text.find("${"); start != std::string_view::npos; start = text.find("${")) {
    filled += text.substr(0, start);
    text.remove_prefix(start);
    const std::string_view inside = text.substr(2, findPlaceholderEnd(text) - 2);
    text.remove_prefix(inside.size() + 3);
    const size_t colon = inside.find(':');
    const std::string key = fillPlaceholders(inside.substr(0, colon));
    const bool isVariable = key == toUpper(key);
    std::optional<Value> value = property(key);
    if (!value && (isVariable || colon == std::string_view::npos))
      value = askOutside(in_, {isVariable ? Outside::Environment : Outside::Property}, key);
    if (!value && colon == std::string_view::npos) {
      in_.runtime.assumptions.takeAsUnknown((isVariable ? "env:" : "property:") + key);
      throw Declined{};
    }
    filled += value ? in_.text(*value) : fillPlaceholders(inside.substr(colon + 1));
  }
  return filled.append(text);
}

Value SpringContext::convert(Value text, const jvm::Type& type) {
  const std::string filled = fillPlaceholders(in_.text(text));
  return DataBinder(in_).bind(textDatum(in_, type.kind == Kind::String ? filled : trim(filled)),
                              type);
}

}  // namespace joblens::library
