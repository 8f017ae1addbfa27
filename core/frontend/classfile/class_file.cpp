#include "frontend/classfile/class_file.h"

#include <algorithm>
#include <bit>

#include "frontend/classfile/descriptors.h"

namespace joblens::classfile {
namespace {

void appendCodePoint(std::string& text, char32_t point) {
  const int more = point < 0x80 ? 0 : point < 0x800 ? 1 : point < 0x10000 ? 2 : 3;
  constexpr unsigned kLeads[] = {0, 0xc0, 0xe0, 0xf0};
  text += static_cast<char>(kLeads[more] | point >> (6 * more));
  for (int i = more; i-- > 0;) text += static_cast<char>(0x80 | (point >> (6 * i) & 0x3f));
}

}  // namespace

std::string fromModifiedUtf8(std::string_view bytes) {
  std::u16string units;
  for (ByteReader reader(bytes); !reader.atEnd();) {
    unsigned unit = reader.u8();
    const int ones = std::countl_one(static_cast<uint8_t>(unit));
    if (ones == 1 || ones > 3) throw MalformedBytes{};
    unit &= 0x7fU >> ones;
    for (int i = 1; i < ones; ++i) unit = unit << 6 | (reader.u8() & 0x3fU);
    units += static_cast<char16_t>(unit);
  }
  std::string text;
  for (size_t i = 0; i < units.size(); ++i) {
    char32_t point = units[i];
    if (point >> 10 == 0x36 && units[i + 1] >> 10 == 0x37)
      point = 0x10000 + ((point & 0x3ff) << 10 | (units[++i] & 0x3ffU));
    appendCodePoint(text, point >> 11 == 0x1b ? U'\ufffd' : point);
  }
  return text;
}

std::optional<ByteReader> Attributes::find(std::string_view name) const {
  const auto found = std::ranges::find(all_, name, &decltype(all_)::value_type::first);
  return found != all_.end() ? std::optional(ByteReader(found->second)) : std::nullopt;
}

ClassFile::ClassFile(std::string bytes) : bytes_(std::move(bytes)) {
  ByteReader reader(bytes_);
  if (reader.take(kClassFileMagic.size()) != kClassFileMagic) throw MalformedBytes{};
  // The version changes nothing that is read here.
  reader.u32();
  readPool(reader);
  access = reader.u16();
  name = className(reader.u16());
  if (const uint16_t index = reader.u16()) superclass = className(index);
  for (size_t count = reader.u16(); count > 0; --count)
    interfaces.push_back(className(reader.u16()));
  fields = readDeclarations(reader);
  methods = readDeclarations(reader);
  attributes = readAttributes(reader);
  std::optional<ByteReader> table = attributes.find("BootstrapMethods");
  for (size_t count = table ? table->u16() : 0; table && count > 0; --count) {
    Bootstrap& added = bootstraps_.emplace_back(Bootstrap{reference(table->u16())});
    for (size_t left = table->u16(); left > 0; --left) added.arguments.push_back(table->u16());
  }
}

void ClassFile::readPool(ByteReader& reader) {
  pool_.resize(reader.u16());
  for (size_t index = 1; index < pool_.size(); ++index) {
    PoolEntry& next = pool_[index];
    switch (next.tag = static_cast<PoolTag>(reader.u8())) {
      case PoolTag::Utf8:
        next.text = reader.take(reader.u16());
        if (std::ranges::any_of(next.text, [](char byte) { return (byte & 0x80) != 0; }))
          next.text = recoded_.emplace_back(fromModifiedUtf8(next.text));
        break;
      case PoolTag::Integer:
      case PoolTag::Float:
        next.bits = reader.u32();
        break;
      case PoolTag::Long:
      case PoolTag::Double:
        next.bits = reader.read<uint64_t>();
        // It takes two places.
        ++index;
        break;
      case PoolTag::Class:
      case PoolTag::String:
      case PoolTag::MethodType:
      case PoolTag::Module:
      case PoolTag::Package:
        next.first = reader.u16();
        break;
      case PoolTag::MethodHandle:
        next.first = reader.u8();
        next.second = reader.u16();
        break;
      case PoolTag::Field:
      case PoolTag::Method:
      case PoolTag::InterfaceMethod:
      case PoolTag::NameAndType:
      case PoolTag::Dynamic:
      case PoolTag::InvokeDynamic:
        next.first = reader.u16();
        next.second = reader.u16();
        break;
      default:
        throw MalformedBytes{};
    }
  }
}

std::vector<Declaration> ClassFile::readDeclarations(ByteReader& reader) const {
  std::vector<Declaration> declarations;
  for (size_t count = reader.u16(); count > 0; --count)
    declarations.push_back(
        {reader.u16(), utf8(reader.u16()), utf8(reader.u16()), readAttributes(reader)});
  return declarations;
}

Attributes ClassFile::readAttributes(ByteReader& reader) const {
  Attributes found;
  for (size_t count = reader.u16(); count > 0; --count) {
    const std::string_view title = utf8(reader.u16());
    found.add(title, reader.take(reader.u32()));
  }
  return found;
}

std::string_view ClassFile::textOf(const Attributes& all, std::string_view title) const {
  std::optional<ByteReader> reader = all.find(title);
  return reader ? utf8(reader->u16()) : std::string_view();
}

const PoolEntry& ClassFile::entry(uint16_t index) const {
  if (index >= pool_.size()) throw MalformedBytes{};
  return pool_[index];
}

const PoolEntry& ClassFile::entry(uint16_t index, PoolTag tag) const {
  if (entry(index).tag != tag) throw MalformedBytes{};
  return pool_[index];
}

std::string ClassFile::className(uint16_t index) const {
  const std::string_view written = utf8(entry(index, PoolTag::Class).first);
  return written.starts_with('[') ? erasedTypeOf(written) : binaryNameOf(written);
}

Reference ClassFile::reference(uint16_t index) const {
  const PoolEntry& member =
      entry(entry(index).tag == PoolTag::MethodHandle ? entry(index).second : index);
  const PoolEntry& named = entry(member.second, PoolTag::NameAndType);
  return {member.tag == PoolTag::InvokeDynamic ? "" : className(member.first), utf8(named.first),
          utf8(named.second)};
}

std::optional<jvm::Constant> ClassFile::constant(uint16_t index) const {
  using jvm::Kind;
  const PoolEntry& found = entry(index);
  switch (found.tag) {
    case PoolTag::Integer:
      return jvm::Constant{Kind::Int, static_cast<int32_t>(found.bits)};
    case PoolTag::Long:
      return jvm::Constant{Kind::Long, static_cast<int64_t>(found.bits)};
    case PoolTag::Float:
      return jvm::Constant{Kind::Float, 0, std::bit_cast<float>(static_cast<uint32_t>(found.bits))};
    case PoolTag::Double:
      return jvm::Constant{Kind::Double, 0, std::bit_cast<double>(found.bits)};
    case PoolTag::String:
      return jvm::Constant{.kind = Kind::String, .text = std::string(utf8(found.first))};
    default:
      return std::nullopt;
  }
}

const Bootstrap& ClassFile::bootstrap(uint16_t index) const {
  const uint16_t position = entry(index, PoolTag::InvokeDynamic).first;
  if (position >= bootstraps_.size()) throw MalformedBytes{};
  return bootstraps_[position];
}

}  // namespace joblens::classfile
