#include "closure/modules.h"

#include "base/text.h"

namespace joblens::closure {
namespace {

struct JdkModule {
  std::string_view prefix;
  std::string_view name;
  // Until Java 16, packages that Java 8 had stay open to reflection.
  int closedSince = 16;
};

// The first that matches counts.
constexpr JdkModule kJdkModules[] = {
    {"java.net.http.", "java.net.http", 11},
    {"jdk.internal.net.http.", "java.net.http", 11},
    {"java.sql.", "java.sql"},
    {"javax.sql.", "java.sql"},
    {"java.util.logging.", "java.logging"},
    {"java.util.prefs.", "java.prefs"},
    {"java.awt.", "java.desktop"},
    {"java.beans.", "java.desktop"},
    {"java.rmi.", "java.rmi"},
    {"javax.naming.", "java.naming"},
    {"javax.script.", "java.scripting"},
    {"javax.management.", "java.management"},
    {"javax.xml.parsers.", "java.xml"},
    {"javax.xml.transform.", "java.xml"},
    {"javax.xml.namespace.", "java.xml"},
    {"com.sun.org.apache.", "java.xml"},
    {"javax.crypto.", "java.base"},
    {"javax.net.", "java.base"},
    {"java.", "java.base"},
    {"sun.", "java.base"},
    {"jdk.internal.", "java.base", 9},
};

// What Flink's own configuration file opens with --add-opens.
bool isOpenedByFlink(std::string_view package) {
  return isOneOf(package, {"java.lang", "java.lang.reflect", "java.util", "java.util.concurrent",
                           "java.util.concurrent.atomic", "java.util.concurrent.locks", "java.net",
                           "java.io", "java.nio", "sun.nio.ch", "java.text", "java.time"});
}

constexpr uint16_t kPublicModifier = 0x1;
constexpr std::pair<uint16_t, std::string_view> kModifierWords[] = {{kPublicModifier, "public "},
                                                                    {0x4, "protected "},
                                                                    {0x2, "private "},
                                                                    {0x8, "static "},
                                                                    {0x10, "final "},
                                                                    {0x80, "transient "},
                                                                    {0x40, "volatile "}};

// As Field.toString.
std::string fieldText(std::string_view className, const jvm::LibraryField& field) {
  std::string text;
  for (const auto& [bit, word] : kModifierWords) {
    if ((field.modifiers & bit) != 0) text += word;
  }
  return concat({text, field.type, " ", className, ".", field.name});
}

std::vector<jvm::LibraryField> fieldsOf(const jvm::GraphObject& object, Platform platform) {
  constexpr uint16_t kFinal = 0x10;
  constexpr uint16_t kPrivateFinal = 0x12;
  const jvm::GraphClass& type = *object.type;
  // The class table is read from Java 17, where a superclass has this field.
  if (platform.java < 16 && type.name == "jdk.internal.loader.ClassLoaders$AppClassLoader")
    return {{.name = "ucp", .type = "jdk.internal.loader.URLClassPath", .modifiers = kFinal}};
  if (type.kind != jvm::ClassKind::Lambda)
    return jvm::findLibraryClass(type.name, platform.release).value_or(jvm::LibraryClass()).fields;
  // The JDK's lambdas that do not serialize combine functions, and capture their receiver first.
  if (object.links.empty()) return {};
  const std::string_view host = std::string_view(type.name).substr(0, type.name.find("$$"));
  return {{.name = object.links[0].name, .type = host, .modifiers = kPrivateFinal}};
}

}  // namespace

std::optional<std::string> findClosedField(const jvm::GraphObject& object, Platform platform) {
  const std::string_view className = object.type->name;
  const std::string_view package = className.substr(0, className.rfind('.'));
  for (const JdkModule& module : kJdkModules) {
    if (!className.starts_with(module.prefix)) continue;
    if (platform.java < module.closedSince || isOpenedByFlink(package)) break;
    for (const jvm::LibraryField& field : fieldsOf(object, platform)) {
      const bool isPublic = (field.modifiers & kPublicModifier) != 0;
      if (isPublic && (package.starts_with("java.") || package.starts_with("javax."))) continue;
      return concat({"Unable to make field ", fieldText(className, field), " accessible: module ",
                     module.name, isPublic ? " does not \"exports " : " does not \"opens ", package,
                     "\" to unnamed module @HASH"});
    }
    break;
  }
  return std::nullopt;
}

}  // namespace joblens::closure
