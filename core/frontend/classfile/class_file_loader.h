#pragma once

// Class files as a place where classes and their code come from. This is all that the interpreter
// sees of this front end. The JDK, Flink, and any other class that the built-in table has stay
// models, even where a JAR bundles them.

#include <unordered_map>

#include "frontend/classfile/class_path.h"
#include "frontend/classfile/descriptors.h"
#include "ir/builder.h"
#include "runtime/runtime.h"

namespace joblens::classfile {

// The class model has records extend Object, as it does for source.
inline constexpr std::string_view kRecordClass = "java.lang.Record";

struct LoadedClass {
  jvm::ClassId id;
  const Found* found = nullptr;
  FileId source;
  // It is a library's, so findings point at the user's call to it.
  bool hidesPlaces = false;
  bool hasMembers = false;

  // Without line numbers, the class stands for all of its lines.
  Location at(uint32_t line) const { return Location::atLine(source, std::max(line, 1U)); }
};

// What a lambda calls.
struct LambdaTarget {
  Reference method;
  ir::Dispatch dispatch;
  Location location;
};

struct LoadedLambda {
  const LoadedClass* creator = nullptr;
  LambdaTarget target;
};

// Whether a class of this name is taken from a JAR that has it.
bool isReadFromJar(std::string_view name, const Release& release);

class ClassFileLoader final : public ir::FrontEnd {
 public:
  // Classes near `entry`, and those that use Flink, count as the user's own.
  ClassFileLoader(ClassPath& path, jvm::Runtime& shared, std::string_view entry);

  jvm::ClassId load(std::string_view name) override;
  void loadMembers(jvm::ClassId id) override;
  void link(jvm::ClassId id) override { loadMembers(id); }
  jvm::Signature readSignature(const jvm::Method& method) override;
  jvm::Type readType(const jvm::Field& field) override;
  ir::Code lower(const jvm::Method& method) override;

  // A class that code names. The Flink release must have it.
  jvm::ClassId require(std::string_view name, Location use);
  jvm::Method& addMethod(jvm::Method method, std::string_view descriptor);
  // The JVM sets a class's constants before its initialiser runs.
  void assignConstants(const LoadedClass& owner, ir::Builder& code);

  jvm::Runtime& runtime;
  jvm::Classes& classes;
  std::unordered_map<jvm::ClassId, LoadedLambda> lambdas;

 private:
  const LoadedClass& classFor(jvm::ClassId id) const;
  LoadedClass& define(const Found& found);
  void linkSupertypes(const LoadedClass& loaded);
  void readNesting(const LoadedClass& loaded);
  void addMembers(const LoadedClass& loaded);
  void addField(const LoadedClass& loaded, const Declaration& declared);

  ClassPath& path_;
  std::string ownPackage_;
  std::set<std::string_view> missingLibraries_;
  std::unordered_map<jvm::ClassId, LoadedClass> loaded_;
  std::unordered_map<const jvm::Method*, const Declaration*> declarations_;
  // The classes whose supertypes are being loaded, and those that wait for that to end.
  std::vector<jvm::ClassId> linking_;
  std::vector<const LoadedClass*> unnested_;
};

}  // namespace joblens::classfile
