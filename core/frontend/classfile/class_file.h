#pragma once

// One class file, taken apart as far as its members (JVM specification, chapter 4). Attributes stay
// bytes until they are needed. Everything here throws MalformedBytes on bad input, and every view
// lasts as long as the ClassFile does.

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "base/bytes.h"
#include "classes/members.h"

namespace joblens::classfile {

enum AccessFlag : uint16_t {
  kAccessPublic = 0x1,
  kAccessPrivate = 0x2,
  kAccessStatic = 0x8,
  kAccessFinal = 0x10,
  // For a method.
  kAccessBridge = 0x40,
  kAccessVarargs = 0x80,
  // For a field.
  kAccessTransient = 0x80,
  kAccessInterface = 0x200,
  kAccessAbstract = 0x400,
  kAccessSynthetic = 0x1000,
  kAccessEnum = 0x4000,
};

enum class PoolTag : uint8_t {
  Unused = 0,
  Utf8 = 1,
  Integer = 3,
  Float = 4,
  Long = 5,
  Double = 6,
  Class = 7,
  String = 8,
  Field = 9,
  Method = 10,
  InterfaceMethod = 11,
  NameAndType = 12,
  MethodHandle = 15,
  MethodType = 16,
  Dynamic = 17,
  InvokeDynamic = 18,
  Module = 19,
  Package = 20,
};

struct PoolEntry {
  PoolTag tag = PoolTag::Unused;
  // Indexes, but for a method handle's kind and a call site's bootstrap method.
  uint16_t first = 0;
  uint16_t second = 0;
  uint64_t bits = 0;
  std::string_view text;
};

class Attributes {
 public:
  void add(std::string_view name, std::string_view bytes) { all_.emplace_back(name, bytes); }
  std::optional<ByteReader> find(std::string_view name) const;

 private:
  std::vector<std::pair<std::string_view, std::string_view>> all_;
};

// A field or a method.
struct Declaration {
  uint16_t access = 0;
  std::string_view name;
  std::string_view descriptor;
  Attributes attributes;

  bool has(AccessFlag flag) const { return (access & flag) != 0; }
};

// A field or a method that code refers to.
struct Reference {
  // As the class model has it: "a.Job$1", "java.lang.String[]".
  std::string owner;
  std::string_view name;
  std::string_view descriptor;
};

struct Bootstrap {
  Reference method;
  // Indexes into the pool.
  std::vector<uint16_t> arguments;
};

class ClassFile {
 public:
  explicit ClassFile(std::string bytes);
  ClassFile(const ClassFile&) = delete;
  ClassFile& operator=(const ClassFile&) = delete;
  ~ClassFile() = default;

  const PoolEntry& entry(uint16_t index) const;
  const PoolEntry& entry(uint16_t index, PoolTag tag) const;
  std::string_view utf8(uint16_t index) const { return entry(index, PoolTag::Utf8).text; }
  std::string className(uint16_t index) const;
  // For a field, a method or a method handle. A call site has no owner.
  Reference reference(uint16_t index) const;
  // Empty for anything but a number or a string.
  std::optional<jvm::Constant> constant(uint16_t index) const;
  const Bootstrap& bootstrap(uint16_t index) const;
  Attributes readAttributes(ByteReader& reader) const;
  // The text of an attribute such as Signature, or nothing.
  std::string_view textOf(const Attributes& attributes, std::string_view name) const;
  bool mentions(std::string_view text) const { return bytes_.find(text) != std::string::npos; }

  uint16_t access = 0;
  std::string name;
  // Empty for java.lang.Object and for a module.
  std::string superclass;
  std::vector<std::string> interfaces;
  std::vector<Declaration> fields;
  std::vector<Declaration> methods;
  Attributes attributes;

 private:
  void readPool(ByteReader& reader);
  std::vector<Declaration> readDeclarations(ByteReader& reader) const;

  std::string bytes_;
  std::vector<PoolEntry> pool_;
  // The texts that are not ASCII, in standard UTF-8.
  std::deque<std::string> recoded_;
  std::vector<Bootstrap> bootstraps_;
};

inline constexpr std::string_view kClassFileMagic = "\xca\xfe\xba\xbe";

// The JVM encodes each UTF-16 unit by itself, and a zero in two bytes. Throws MalformedBytes.
std::string fromModifiedUtf8(std::string_view bytes);

}  // namespace joblens::classfile
