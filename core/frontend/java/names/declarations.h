#pragma once

#include <deque>
#include <unordered_map>

#include "frontend/java/names/lombok.h"
#include "frontend/java/names/symbols.h"
#include "runtime/runtime.h"

namespace joblens::java {

// The program's classes as one run sees them. Each is declared, given its members and bound only
// when the run first needs that, so a job costs the same in a large project as alone.
class Declarations {
 public:
  // `loader` is whom the class model asks for more of these classes.
  Declarations(const Program& program, jvm::Runtime& runtime, jvm::ClassLoader& loader);

  ClassInfo& declare(const TopLevelClass& top);
  ClassInfo& declareMember(ClassInfo& enclosing, const Node& node);
  // `base` is what an anonymous class extends or implements.
  ClassInfo& declareLocal(const TypeScope& scope, const Node& node, bool hasOuter,
                          ClassId base = {});
  // A class that has no source.
  ClassInfo& declareGenerated(ClassInfo& enclosing, std::string_view name);
  // Gives it and its supertypes their fields and methods.
  ClassInfo& complete(ClassInfo& info);
  FieldInfo& addField(ClassInfo& owner, jvm::Field field, const Type& type, const Node* node);
  MethodInfo& addMethod(MethodInfo info, jvm::Method method, jvm::Signature signature);
  // The field that stands for a name that a snippet does not declare.
  FieldId undeclaredField(std::string_view name);
  Closure& addClosure(ClassInfo& enclosing, const Node& node);

  // Each is null for what is not in the input.
  ClassInfo* infoOf(ClassId id) const;
  FieldInfo* infoOf(FieldId id) const;
  MethodInfo* infoOf(const jvm::Method& method) const;
  Closure* closureOf(ClassId id) const;
  Binding& bindingOf(const Unit& unit, const Node& node);
  // Whether any of the file's code has been bound.
  bool hasDeclared(const TopLevelClass& top) const {
    const auto known = byNode_.find(top.node);
    return known != byNode_.end() && known->second->top == &top;
  }
  bool uses(const Unit& unit) const { return !bindingTables_[unit.file.index].empty(); }
  Local& addLocal(const Local& local) { return locals_.emplace_back(Local(local)); }

  const LombokConfig& lombokConfig(const ClassInfo& info);

  // A field that the class declares or inherits.
  FieldId fieldNamed(ClassId type, std::string_view name);

  // Names of types. `find` gives no ID where `resolve` makes an Unknown class.
  ClassId findClass(std::string_view simpleName, const TypeScope& scope);
  ClassId findQualified(std::string_view dottedName, const Unit& from);
  ClassId findByBinaryName(std::string_view name);
  ClassId findMemberClass(ClassId owner, std::string_view name);
  ClassId resolveClass(std::string_view dottedName, const TypeScope& scope, Location use);
  Type resolveType(const Node& node, const TypeScope& scope);
  const std::vector<Type>* resolveTypes(NodeSpan types, const TypeScope& scope);
  // For a class that was guessed because its import is missing: all of that simple name.
  std::span<const ClassId> namesakesOf(ClassId guessed) const;
  // Without an import, `Pattern.begin` and `Pattern.compile` mean different classes.
  ClassId namesakeThatTakes(ClassId owner, std::string_view method,
                            std::span<const Type> arguments);
  bool isInRelease(ClassId id) const;
  // Tells the models that the input names this class.
  ClassId mention(ClassId id, Location use);

  jvm::Runtime& runtime;
  jvm::Classes& classes;
  // Counts a search through imports or overloads, which each use of a name may repeat.
  void spend(size_t steps, Location where);
  size_t steps() const { return steps_; }

 private:
  ClassInfo& create(ClassInfo info, std::string name);
  void linkSupertypes(ClassInfo& info, ClassId base);
  ClassId namesakeImplementedBy(const Node& type, ClassId guessed);
  std::vector<ClassId> supertypesSoFar(ClassId id);
  void addMembers(ClassInfo& info);
  void describeHeader(ClassInfo& info);
  void addVariable(ClassInfo& info, const Node& node, uint32_t flags);
  void addWrittenMethod(ClassInfo& info, const Node& node);
  std::vector<jvm::TypeParameter> typeParameters(NodeSpan written, const TypeScope& scope);
  std::vector<jvm::Annotation> annotations(NodeSpan written, const TypeScope& scope);
  ClassId findConstantOwner(const Node& name, const TypeScope& scope);
  ClassId findInClass(std::string_view name, ClassInfo& info);
  ClassId findInFile(std::string_view name, const TopLevelClass& top);
  ClassId findInPackage(std::string_view package, std::string_view name, const Unit& from);
  ClassId findWithoutImport(std::string_view name, const Unit& from);

  const Program& program_;
  jvm::ClassLoader& loader_;
  std::deque<ClassInfo> infos_;
  std::deque<Closure> closures_;
  std::deque<Binding> bindings_;
  std::deque<Local> locals_;
  std::unordered_map<const Node*, ClassInfo*> byNode_;
  std::unordered_map<ClassId, ClassInfo*> byId_;
  std::unordered_map<ClassId, Closure*> closuresById_;
  std::unordered_map<FieldId, FieldInfo*> fieldsById_;
  std::unordered_map<const jvm::Method*, MethodInfo*> methods_;
  // The last number given to a local class, by its enclosing class's name and its own.
  std::unordered_map<std::string, int> localNumbers_;
  std::unordered_map<ClassId, std::vector<ClassId>> namesakes_;
  std::unordered_map<FileId, LombokConfig> lombokConfigs_;
  std::vector<FileId> lombokFiles_;
  // By file, then by node.
  std::vector<std::vector<Binding*>> bindingTables_;
  size_t depth_ = 0;
  size_t steps_ = 0;
};

// The owner of what a snippet uses without declaring it.
inline constexpr std::string_view kUndeclaredClass = "(undeclared)";

// Its parameters as Variables. Those of a compact constructor are the record's components.
NodeSpan parametersOf(const ClassInfo& owner, const Node& method);

}  // namespace joblens::java
