#include "closure/cluster_code.h"

#include <algorithm>
#include <set>
#include <unordered_set>

#include "base/text.h"

namespace joblens::closure {
namespace {

using jvm::ClassId;
using jvm::MethodFacts;

// The class table has every method of Flink's functions, but only some or none of other classes.
bool listsEveryMethod(const jvm::Class& type) {
  const std::string_view name = type.name;
  if (type.origin == jvm::Origin::User || name.starts_with("java.")) return true;
  if (name.starts_with("org.apache.flink.api.")) return contains(name, ".functions.");
  return name.starts_with("org.apache.flink.streaming.api.functions.") &&
         !jvm::abstractLibraryMethods(name).empty();
}

bool isCalledByLibrary(jvm::Classes& classes, ClassId type, const MethodFacts& method) {
  if (method.isStatic || method.name.starts_with('<')) return false;
  if (isOneOf(method.name, {"lambda", "readObject", "readExternal", "readResolve"})) return true;
  // These serve the client, or are called by nothing in particular.
  if (method.isPrivate ||
      isOneOf(method.name, {"toString", "equals", "hashCode", "writeExternal", "getProducedType",
                            "getBoundedness", "setInputType", "setOutputType"}))
    return false;
  const bool isAccessor =
      method.name.starts_with("get") || (method.name.starts_with("set") && method.name != "setup");
  const auto isListed = [&](ClassId ancestor) { return listsEveryMethod(classes[ancestor]); };
  if (!isAccessor && !std::ranges::all_of(classes.ancestors(type), isListed)) return true;
  return std::ranges::any_of(classes.libraryMethods(type, method.name),
                             [&](const jvm::Method* overridden) {
                               return overridden->parameters.size() == method.parameterCount;
                             });
}

// Follows calls by name, into the classes that have objects on the cluster.
class ClusterCode {
 public:
  explicit ClusterCode(jvm::Runtime& runtime)
      : classes_(runtime.classes), invoker_(*runtime.invoker) {}

  FieldUses explore(const std::vector<ClassId>& shipped) {
    for (const ClassId type : shipped) addLiveClass(type);
    for (size_t next = 0; next < pending_.size();) read(*pending_[next++]);
    while (settlePassedOuters()) continue;
    return std::move(uses_);
  }

 private:
  void reach(const MethodFacts& method) {
    if (reached_.insert(&method).second) pending_.push_back(&method);
  }

  void reachNamed(ClassId type, std::string_view name) {
    for (const ClassId ancestor : classes_.ancestors(type)) {
      for (const MethodFacts& method : invoker_.inspect(ancestor).methods) {
        if (method.name == name) reach(method);
      }
    }
  }

  void addSubclass(ClassId owner, ClassId type) {
    subclasses_[owner].push_back(type);
    for (const std::string& name : called_[owner]) {
      if (!name.starts_with('<')) reachNamed(type, name);
    }
  }

  void addLiveClass(ClassId type) {
    if (!live_.insert(type).second) return;
    addSubclass({}, type);
    for (const ClassId ancestor : classes_.ancestors(type)) {
      addSubclass(ancestor, type);
      for (const MethodFacts& method : invoker_.inspect(ancestor).methods) {
        if (isCalledByLibrary(classes_, type, method)) reach(method);
      }
    }
  }

  void call(ClassId owner, const std::string& name) {
    if (!called_[owner].insert(name).second) return;
    if (owner) reachNamed(owner, name);
    if (owner && name == "<init>") addLiveClass(owner);
    for (const ClassId subclass : subclasses_[owner]) {
      if (!name.starts_with('<')) reachNamed(subclass, name);
    }
  }

  void read(const MethodFacts& method) {
    for (const jvm::FieldAccess& access : method.accesses) {
      const jvm::Field& field = classes_[access.field];
      FieldUse& use = uses_[access.field];
      if (access.isWrite) {
        // A constructor sets the fields of its new object, not of one that was shipped.
        const bool isElsewhere = method.name == (field.isStatic ? "<clinit>" : "<init>");
        if (!isElsewhere && method.name != "close") use.isAssigned = true;
      } else if (access.isNullCheck) {
        use.isNullChecked = true;
      } else if (access.passedTo) {
        passedOuters_.push_back(access);
      } else if (!use.read && method.name != "<clinit>") {
        use.read = access.location;
      }
      if (field.isStatic) call(field.owner, "<clinit>");
    }
    for (const jvm::MethodUse& use : method.calls) call(use.owner, use.name);
  }

  // A null that only becomes a new object's outer object does harm once that object uses it.
  bool settlePassedOuters() {
    return std::erase_if(passedOuters_, [&](const jvm::FieldAccess& access) {
             const bool isUsed =
                 uses_[access.passedTo].read ||
                 invoker_.inspect(classes_[access.passedTo].owner).constructorUsesOuter;
             if (isUsed && !uses_[access.field].read) uses_[access.field].read = access.location;
             return isUsed;
           }) > 0;
  }

  jvm::Classes& classes_;
  jvm::Invoker& invoker_;
  std::unordered_set<ClassId> live_;
  // By static type: the live classes under it, and the names called on it. No ID stands for
  // a receiver of unknown type.
  std::unordered_map<ClassId, std::vector<ClassId>> subclasses_;
  std::unordered_map<ClassId, std::set<std::string>> called_;
  std::unordered_set<const MethodFacts*> reached_;
  std::vector<const MethodFacts*> pending_;
  std::vector<jvm::FieldAccess> passedOuters_;
  FieldUses uses_;
};

}  // namespace

FieldUses findClusterUses(jvm::Runtime& runtime, const std::vector<ClassId>& shipped) {
  return ClusterCode(runtime).explore(shipped);
}

}  // namespace joblens::closure
