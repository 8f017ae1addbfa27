#include "types/state/kryo_layout.h"

#include <algorithm>
#include <map>
#include <span>

#include "base/text.h"

namespace joblens::types {
namespace {

using Fields = std::vector<const KryoField*>;

std::map<std::string_view, Fields> byClass(const std::vector<KryoField>& layout) {
  std::map<std::string_view, Fields> classes;
  for (const KryoField& field : layout)
    classes[std::string_view(field.path).substr(0, field.path.rfind('.'))].push_back(&field);
  return classes;
}

const KryoField* findIn(const Fields& fields, const std::string& path) {
  const auto found = std::ranges::find(fields, path, &KryoField::path);
  return found != fields.end() ? *found : nullptr;
}

// Both are written with as few bytes as the value needs.
bool isWidened(const KryoField& saved, const KryoField& declared) {
  return saved.type == "int" && declared.type == "long";
}

LayoutChange changeOf(const KryoField& field, const Fields& saved, const Fields& declared) {
  const KryoField* before = findIn(saved, field.path);
  const KryoField* after = findIn(declared, field.path);
  const size_t member = field.path.rfind('.');
  const std::string_view path = field.path;
  return {path.empty() ? field.type
                       : concat({afterLast(path.substr(0, member), ".$"), path.substr(member)}),
          before != nullptr ? before->location : Location(),
          after != nullptr ? after->location : Location()};
}

std::optional<LayoutChange> firstChangeIn(const Fields& saved, const Fields& declared) {
  for (size_t i = 0; i < std::min(saved.size(), declared.size()); ++i) {
    const KryoField& before = *saved[i];
    const KryoField& after = *declared[i];
    const bool isGone = findIn(declared, before.path) == nullptr;
    const bool isRenamed = isGone && findIn(saved, after.path) == nullptr;
    const bool isSameType = before.type == after.type || isWidened(before, after);
    if (isSameType && (before.path == after.path || isRenamed)) continue;
    LayoutChange change = changeOf(isGone ? before : after, saved, declared);
    // The state need not hold a constant that has moved. And Kryo writes the class of an object, so
    // another declared type may do for it.
    const bool holdsObjects =
        before.path.empty() || (contains(before.type, ".") && contains(after.type, "."));
    change.isSure = !before.type.empty() && !(before.path == after.path && holdsObjects);
    return change;
  }
  if (saved.size() > declared.size()) {
    // RocksDB leaves the rest of a single value unread.
    LayoutChange change = changeOf(*saved[declared.size()], saved, declared);
    change.isSure = false;
    return change;
  }
  if (saved.size() == declared.size() || declared.back()->type.empty()) return std::nullopt;
  return changeOf(*declared[saved.size()], saved, declared);
}

// Both formats write these alike.
constexpr std::string_view kPortableTypes[] = {"boolean",
                                               "int",
                                               "long",
                                               "long[]",
                                               "java.lang.Boolean",
                                               "java.lang.Integer",
                                               "java.lang.Long",
                                               "java.lang.String",
                                               "java.lang.String[]",
                                               "java.math.BigDecimal"};

bool isCollection(std::string_view type) {
  const std::string_view name = type.substr(0, type.find_first_of("<,"));
  return name.starts_with("java.util.") &&
         (name.ends_with("List") || name.ends_with("Map") || name.ends_with("Set"));
}

}  // namespace

KryoUpgrade upgradeOf(const Snapshot& kryo) {
  if (isCollection(kryo.className)) return KryoUpgrade::Misreads;
  if (!kryo.layout) return KryoUpgrade::MayMisread;
  if (std::ranges::any_of(*kryo.layout, isCollection, &KryoField::type))
    return KryoUpgrade::Misreads;
  const std::map<std::string_view, Fields> described = byClass(*kryo.layout);
  const bool isPortable = std::ranges::all_of(*kryo.layout, [&](const KryoField& field) {
    return field.type.empty() || described.contains(field.type) ||
           std::ranges::count(kPortableTypes, field.type) > 0;
  });
  return isPortable ? KryoUpgrade::Reads : KryoUpgrade::MayMisread;
}

std::optional<LayoutChange> firstChange(const std::vector<KryoField>& saved,
                                        const std::vector<KryoField>& declared) {
  const std::map<std::string_view, Fields> now = byClass(declared);
  for (const auto& [name, fields] : byClass(saved)) {
    const auto found = now.find(name);
    if (auto change = firstChangeIn(fields, found != now.end() ? found->second : Fields()))
      return change;
  }
  return std::nullopt;
}

}  // namespace joblens::types
