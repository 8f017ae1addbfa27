#include "frontend/classfile/class_file_loader.h"

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "frontend/classfile/annotations.h"
#include "frontend/classfile/lambda_classes.h"
#include "frontend/classfile/lifting/lifter.h"

namespace joblens::classfile {
namespace {

using jvm::ClassId;

constexpr std::string_view kFlinkPackage = "org.apache.flink.";
// It reads bytecode itself, so it has a model.
constexpr std::string_view kScalaCleaner = "org.apache.flink.api.scala.ClosureCleaner$";
// Flink itself, as opposed to connectors and jobs that live under its name.
constexpr std::string_view kFlinksOwn[] = {
    "api.",    "client.",        "configuration.",     "core.",           "runtime.",
    "shaded.", "streaming.api.", "streaming.runtime.", "streaming.util.", "table.",
    "types.",  "util."};

// Plain computation, which tells more when it is run than any model of it does.
constexpr std::string_view kAlwaysRun[] = {"scala.", "kotlin.", "com.google.common.base.",
                                           "com.google.common.collect."};

bool isScalaApi(std::string_view name) {
  return name.starts_with(kFlinkPackage) && contains(name, ".scala.");
}

// The JAR that a job in another language cannot be run without. Empty for any other class.
std::string_view libraryWith(std::string_view name) {
  if (name.starts_with("scala.")) return "scala-library";
  if (name.starts_with("kotlin.")) return "kotlin-stdlib";
  if (!isScalaApi(name) || name == kScalaCleaner) return {};
  return contains(name, ".streaming.") ? "flink-streaming-scala" : "flink-scala";
}

// "com.acme." for "com.acme.orders.Job", and nothing for a class without a package.
std::string rootPackageOf(std::string_view name) {
  const size_t first = name.find('.');
  const size_t second = name.find('.', first + 1);
  return std::string(name.substr(0, (second != std::string_view::npos ? second : first) + 1));
}

jvm::ClassKind kindOf(const ClassFile& file) {
  if ((file.access & kAccessInterface) != 0) return jvm::ClassKind::Interface;
  if ((file.access & kAccessEnum) != 0) return jvm::ClassKind::Enum;
  return file.superclass == kRecordClass ? jvm::ClassKind::Record : jvm::ClassKind::Class;
}

jvm::FieldRole roleOf(const Declaration& field) {
  if (field.name == "$outer") return jvm::FieldRole::Captured;
  if (!field.has(kAccessSynthetic) || field.has(kAccessStatic)) return jvm::FieldRole::Declared;
  return field.name.starts_with("this$") ? jvm::FieldRole::Outer : jvm::FieldRole::Captured;
}

// Scala's serializers start its reflection, or even its compiler.
bool isLeftToModel(const ClassFile& file, const Declaration& method) {
  return method.name == "createSerializer" &&
         (isScalaApi(file.name) || isScalaApi(file.superclass));
}

auto blaming(const LoadedClass& loaded, const auto& work) {
  try {
    return work();
  } catch (const MalformedBytes&) {
    throw malformedClass(loaded.found->file->name, loaded.found->container);
  }
}

}  // namespace

bool isReadFromJar(std::string_view name, const Release& release) {
  if (name == kScalaCleaner) return false;
  const auto isInside = [&](std::string_view package) { return name.starts_with(package); };
  if (std::ranges::any_of(kAlwaysRun, isInside) || isScalaApi(name)) return true;
  const bool isFlinks = name.starts_with(kFlinkPackage) &&
                        std::ranges::any_of(kFlinksOwn, [&](std::string_view package) {
                          return name.substr(kFlinkPackage.size()).starts_with(package);
                        });
  return !isFlinks && !name.starts_with("java.") && !jvm::findLibraryClass(name, release);
}

ClassFileLoader::ClassFileLoader(ClassPath& path, jvm::Runtime& shared, std::string_view entry)
    : runtime(shared), classes(shared.classes), path_(path), ownPackage_(rootPackageOf(entry)) {}

ClassId ClassFileLoader::load(std::string_view name) {
  const Found* found = isReadFromJar(name, runtime.release) ? path_.find(name) : nullptr;
  if (found == nullptr) return {};
  const LoadedClass& loaded = define(*found);
  linkSupertypes(loaded);
  // An enclosing class may extend this one, which is no cycle.
  unnested_.push_back(&loaded);
  while (linking_.empty() && !unnested_.empty()) {
    const LoadedClass& next = *unnested_.back();
    unnested_.pop_back();
    blaming(next, [&] { readNesting(next); });
  }
  return loaded.id;
}

LoadedClass& ClassFileLoader::define(const Found& found) {
  const ClassFile& file = *found.file;
  LoadedClass loaded{.found = &found};
  const std::string_view simpleName = afterLast(file.name, ".");
  const std::string_view source =
      blaming(loaded, [&] { return file.textOf(file.attributes, "SourceFile"); });
  std::string path = file.name.substr(0, file.name.size() - simpleName.size());
  std::ranges::replace(path, '.', '/');
  loaded.source = path_.sourceFile(
      path + (source.empty() ? concat({simpleName, ".class"}) : std::string(source)));
  const bool isThirdParty = rootPackageOf(file.name) != ownPackage_;
  const bool isDependency = isThirdParty && !file.mentions("org/apache/flink/");
  loaded.hidesPlaces = isDependency || isScalaApi(file.name);
  loaded.id = classes.add({.name = file.name,
                           .kind = kindOf(file),
                           .isAbstract = (file.access & kAccessAbstract) != 0,
                           .isPublic = (file.access & kAccessPublic) != 0,
                           .isThirdParty = isThirdParty,
                           .isDependency = isDependency,
                           .location = loaded.at(0),
                           .loader = this});
  return loaded_[loaded.id] = loaded;
}

void ClassFileLoader::linkSupertypes(const LoadedClass& loaded) {
  const ClassFile& file = *loaded.found->file;
  linking_.push_back(loaded.id);
  const auto supertype = [&](std::string_view name) {
    const auto isNamed = [&](ClassId type) { return classes[type].name == name; };
    if (std::ranges::any_of(linking_, isNamed) || linking_.size() > limits::kNesting.most)
      throw BadInput{
          Message("jar.cycle", {{"class", file.name}, {"jar", loaded.found->container}})};
    return require(name == kRecordClass ? "java.lang.Object" : name, loaded.at(0));
  };
  jvm::Class& type = classes[loaded.id];
  if (type.kind != jvm::ClassKind::Interface && !file.superclass.empty())
    type.superclass = supertype(file.superclass);
  for (const std::string& name : file.interfaces) type.interfaces.push_back(supertype(name));
  linking_.pop_back();
}

void ClassFileLoader::readNesting(const LoadedClass& loaded) {
  const ClassFile& file = *loaded.found->file;
  jvm::Class& type = classes[loaded.id];
  std::optional<ByteReader> method = file.attributes.find("EnclosingMethod");
  uint16_t enclosing = method ? method->u16() : 0;
  std::optional<ByteReader> table = file.attributes.find("InnerClasses");
  for (size_t count = table ? table->u16() : 0; table && count > 0; --count) {
    const uint16_t inner = table->u16();
    const uint16_t outer = table->u16();
    const uint16_t name = table->u16();
    const uint16_t access = table->u16();
    if (file.className(inner) != file.name) continue;
    if (outer != 0) enclosing = outer;
    type.isAnonymous = name == 0;
    type.isPublic = (access & kAccessPublic) != 0;
  }
  // Only a shorter name can enclose it, so the way outwards has an end.
  if (enclosing != 0 && file.className(enclosing).size() < file.name.size())
    type.enclosing = classes.require(file.className(enclosing));
}

ClassId ClassFileLoader::require(std::string_view name, Location use) {
  const ClassId type = classes.require(name, use);
  if (classes[type].releases != kEveryRelease && use) runtime.model->mention(type, use);
  const std::string_view library =
      classes[type].origin == jvm::Origin::Unknown ? libraryWith(name) : "";
  if (!library.empty() && missingLibraries_.insert(library).second) {
    runtime.diagnostics.add(Severity::Warning,
                            Message("jar.missing-library", {{"class", name}, {"library", library}}),
                            use);
  }
  return type;
}

void ClassFileLoader::loadMembers(ClassId id) {
  const auto found = loaded_.find(id);
  if (found == loaded_.end() || std::exchange(found->second.hasMembers, true)) return;
  const LoadedClass& loaded = found->second;
  if (const ClassId super = classes[id].superclass) classes.withMembers(super);
  for (const ClassId interface : classes[id].interfaces) classes.withMembers(interface);
  blaming(loaded, [&] { addMembers(loaded); });
}

void ClassFileLoader::addMembers(const LoadedClass& loaded) {
  const ClassFile& file = *loaded.found->file;
  jvm::Class& type = classes[loaded.id];
  SignatureReader header(classes, file.textOf(file.attributes, "Signature"));
  type.typeParameters = header.typeParameters();
  while (!header.atEnd()) type.genericSupertypes.push_back(header.type());
  type.annotations = readAnnotations(classes, file, file.attributes);
  for (const Declaration& field : file.fields) addField(loaded, field);
  type.hasDefaultConstructor = false;
  for (const Declaration& declared : file.methods) {
    if (isLeftToModel(file, declared)) continue;
    const Location location = loaded.at(loaded.hidesPlaces ? 0 : firstLineOf(file, declared));
    const jvm::Method& method = addMethod(
        {.name = declared.name,
         .isStatic = declared.has(kAccessStatic),
         .isAbstract = !declared.attributes.find("Code"),
         .isVarargs = declared.has(kAccessVarargs),
         .isPrivate = declared.has(kAccessPrivate),
         .isPublic = declared.has(kAccessPublic),
         .isBridge = declared.has(kAccessBridge),
         .owner = loaded.id,
         .location = location,
         .annotations = readAnnotations(classes, file, declared.attributes),
         .parameterAnnotations = readParameterAnnotations(classes, file, declared.attributes)},
        declared.descriptor);
    declarations_[&method] = &declared;
    type.hooks.note(method);
    if (method.name != jvm::kConstructor) continue;
    type.hasDefaultConstructor |= method.parameters.empty() && !method.isPrivate;
    if (!type.nameLocation) type.location = type.nameLocation = location;
  }
  if (classes.ownMethods(loaded.id, jvm::kStaticInitializer).empty())
    addMethod({.name = jvm::kStaticInitializer, .isStatic = true, .owner = loaded.id}, "()V");
}

void ClassFileLoader::addField(const LoadedClass& loaded, const Declaration& declared) {
  const ClassFile& file = *loaded.found->file;
  const std::string_view generic = file.textOf(declared.attributes, "Signature");
  jvm::Field field{.name = std::string(declared.name),
                   .owner = loaded.id,
                   .type = erasedTypeOf(declared.descriptor),
                   .role = roleOf(declared),
                   .isStatic = declared.has(kAccessStatic),
                   .isTransient = declared.has(kAccessTransient),
                   .isFinal = declared.has(kAccessFinal),
                   .isPrivate = declared.has(kAccessPrivate),
                   .isPublic = declared.has(kAccessPublic),
                   .isEnumConstant = declared.has(kAccessEnum),
                   .annotations = readAnnotations(classes, file, declared.attributes),
                   .tableText = generic.empty() ? declared.descriptor : generic};
  if (field.role == jvm::FieldRole::Captured)
    field.sourceName = field.name == "$outer" ? "this" : afterLast(field.name, "$");
  classes.addField(std::move(field));
}

jvm::Method& ClassFileLoader::addMethod(jvm::Method method, std::string_view descriptor) {
  const MethodShape shape(descriptor);
  method.descriptor = descriptor;
  method.returns = classes.keep(shape.returns);
  for (const std::string& parameter : shape.parameters)
    method.parameters.push_back(classes.keep(parameter));
  method.isVarargs &= !shape.parameters.empty();
  return classes.addMethod(std::move(method));
}

const LoadedClass& ClassFileLoader::classFor(ClassId id) const {
  const auto lambda = lambdas.find(id);
  return lambda != lambdas.end() ? *lambda->second.creator : loaded_.at(id);
}

jvm::Signature ClassFileLoader::readSignature(const jvm::Method& method) {
  const LoadedClass& owner = classFor(method.owner);
  return blaming(owner, [&] {
    const auto declared = declarations_.find(&method);
    const std::string_view generic =
        declared == declarations_.end()
            ? ""
            : owner.found->file->textOf(declared->second->attributes, "Signature");
    if (!generic.empty()) {
      jvm::Signature signature =
          SignatureReader(classes, generic, classes[method.owner].typeParameters).method();
      // It leaves out the parameters that a compiler adds to a constructor.
      if (signature.parameters.size() == method.parameters.size()) return signature;
    }
    return SignatureReader(classes, method.descriptor).method();
  });
}

jvm::Type ClassFileLoader::readType(const jvm::Field& field) {
  return blaming(classFor(field.owner), [&] {
    return SignatureReader(classes, field.tableText, classes[field.owner].typeParameters).type();
  });
}

void ClassFileLoader::assignConstants(const LoadedClass& owner, ir::Builder& code) {
  const ClassFile& file = *owner.found->file;
  for (size_t i = 0; i < file.fields.size(); ++i) {
    std::optional<ByteReader> given = file.fields[i].attributes.find("ConstantValue");
    if (!given || !file.fields[i].has(kAccessStatic)) continue;
    const ir::Builder::Scope scope(code);
    const jvm::FieldId field = classes[owner.id].fields[i];
    const ir::Operand value = code.constant(file.constant(given->u16()).value_or(jvm::Constant()));
    code.perform(
        ir::PutStatic{{field, owner.id}, narrow(classes, code, value, classes[field].type)}, {});
  }
}

ir::Code ClassFileLoader::lower(const jvm::Method& method) {
  const LoadedClass& owner = classFor(method.owner);
  return blaming(owner, [&] {
    if (const auto lambda = lambdas.find(method.owner); lambda != lambdas.end())
      return writeLambdaBody(*this, lambda->second.target, method);
    const auto declared = declarations_.find(&method);
    return Lifter(*this, owner, method,
                  declared != declarations_.end() ? *declared->second : Declaration())
        .lift();
  });
}

}  // namespace joblens::classfile
