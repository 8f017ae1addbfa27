#include "frontend/classfile/bytecode.h"

#include <algorithm>
#include <map>

namespace joblens::classfile {
namespace {

using ir::BinaryOperator;
using jvm::Kind;

// The first opcode of each family (JVM specification, chapter 7).
enum Opcode : uint8_t {
  kNop = 0,
  kAconstNull = 1,
  kIconstM1 = 2,
  kLconst0 = 9,
  kFconst0 = 11,
  kDconst0 = 14,
  kBipush = 16,
  kSipush = 17,
  kLdc = 18,
  kLdc2 = 20,
  kIload = 21,
  kIload0 = 26,
  kIaload = 46,
  kIstore = 54,
  kIstore0 = 59,
  kIastore = 79,
  kPop = 87,
  kDup = 89,
  kSwap = 95,
  kIadd = 96,
  kIneg = 116,
  kIshl = 120,
  kIand = 126,
  kIinc = 132,
  kI2l = 133,
  kLcmp = 148,
  kIfeq = 153,
  kIfIcmpeq = 159,
  kGoto = 167,
  kJsr = 168,
  kRet = 169,
  kTableswitch = 170,
  kLookupswitch = 171,
  kIreturn = 172,
  kReturn = 177,
  kGetstatic = 178,
  kInvokeinterface = 185,
  kInvokedynamic = 186,
  kNew = 187,
  kNewarray = 188,
  kAnewarray = 189,
  kArraylength = 190,
  kAthrow = 191,
  kCheckcast = 192,
  kInstanceof = 193,
  kMonitorenter = 194,
  kMonitorexit = 195,
  kWide = 196,
  kMultianewarray = 197,
  kIfnull = 198,
  kIfnonnull = 199,
  kGotoW = 200,
  kJsrW = 201,
};

// A family's members are for int, long, float and double in turn, and then for smaller types.
uint8_t wordsOfMember(int member) { return member == 1 || member == 3 ? 2 : 1; }
uint8_t wordsOfKind(Kind kind) { return kind == Kind::Long || kind == Kind::Double ? 2 : 1; }

constexpr BinaryOperator kArithmetic[] = {BinaryOperator::Add, BinaryOperator::Subtract,
                                          BinaryOperator::Multiply, BinaryOperator::Divide,
                                          BinaryOperator::Remainder};
constexpr BinaryOperator kBitwise[] = {
    BinaryOperator::ShiftLeft, BinaryOperator::ShiftRight, BinaryOperator::ShiftRightUnsigned,
    BinaryOperator::And,       BinaryOperator::Or,         BinaryOperator::Xor};
constexpr BinaryOperator kTests[] = {BinaryOperator::Equal,   BinaryOperator::NotEqual,
                                     BinaryOperator::Less,    BinaryOperator::GreaterOrEqual,
                                     BinaryOperator::Greater, BinaryOperator::LessOrEqual};
constexpr Kind kConversions[] = {Kind::Long,   Kind::Float,  Kind::Double, Kind::Int,
                                 Kind::Float,  Kind::Double, Kind::Int,    Kind::Long,
                                 Kind::Double, Kind::Int,    Kind::Long,   Kind::Float,
                                 Kind::Byte,   Kind::Char,   Kind::Short};
// newarray counts these from 4.
constexpr Kind kArrayKinds[] = {Kind::Boolean, Kind::Char,  Kind::Float, Kind::Double,
                                Kind::Byte,    Kind::Short, Kind::Int,   Kind::Long};
constexpr Action kMemberActions[] = {Action::GetStatic,     Action::PutStatic,
                                     Action::GetField,      Action::PutField,
                                     Action::InvokeVirtual, Action::InvokeSpecial,
                                     Action::InvokeStatic,  Action::InvokeVirtual,
                                     Action::InvokeDynamic, Action::New};

// Its targets are offsets in the code.
class Decoder {
 public:
  explicit Decoder(std::string_view code) : reader_(code) {}

  bool atEnd() const { return reader_.atEnd(); }
  uint32_t offset() const { return static_cast<uint32_t>(reader_.position()); }

  Bytecode next() {
    start_ = offset();
    int opcode = reader_.u8();
    isWide_ = opcode == kWide;
    if (isWide_) opcode = reader_.u8();
    if (opcode < kIload) return constant(opcode);
    if (opcode < kPop) return transfer(opcode);
    if (opcode < kIadd) return stackOperation(opcode);
    if (opcode < kIfeq) return calculation(opcode);
    return opcode < kGetstatic || opcode >= kIfnull ? control(opcode) : objectOperation(opcode);
  }

 private:
  uint16_t local() { return isWide_ ? reader_.u16() : reader_.u8(); }
  uint32_t target(int32_t distance) const { return start_ + static_cast<uint32_t>(distance); }
  static Bytecode push(const jvm::Constant& value) {
    return {.action = Action::Push, .words = wordsOfKind(value.kind), .constant = value};
  }

  Bytecode constant(int opcode) {
    if (opcode == kNop) return {};
    if (opcode == kAconstNull) return push({});
    if (opcode < kLconst0) return push({Kind::Int, opcode - kIconstM1 - 1});
    if (opcode < kFconst0) return push({Kind::Long, opcode - kLconst0});
    if (opcode < kDconst0) return push({Kind::Float, 0, static_cast<double>(opcode - kFconst0)});
    if (opcode < kBipush) return push({Kind::Double, 0, static_cast<double>(opcode - kDconst0)});
    if (opcode == kBipush) return push({Kind::Int, reader_.read<int8_t>()});
    if (opcode == kSipush) return push({Kind::Int, reader_.read<int16_t>()});
    return {.action = Action::PushFromPool,
            .words = static_cast<uint8_t>(opcode == kLdc2 ? 2 : 1),
            .operand = opcode == kLdc ? uint16_t{reader_.u8()} : reader_.u16()};
  }

  // Stores mirror loads.
  Bytecode transfer(int opcode) {
    const bool isStore = opcode >= kIstore;
    if (isStore) opcode -= kIstore - kIload;
    if (opcode >= kIaload)
      return {isStore ? Action::StoreElement : Action::LoadElement,
              wordsOfMember(opcode - kIaload)};
    const bool namesLocal = opcode < kIload0;
    return {.action = isStore ? Action::Store : Action::Load,
            .words = wordsOfMember(namesLocal ? opcode - kIload : (opcode - kIload0) / 4),
            .operand = namesLocal ? local() : static_cast<uint16_t>((opcode - kIload0) % 4)};
  }

  static Bytecode stackOperation(int opcode) {
    if (opcode == kSwap) return {Action::Swap};
    if (opcode < kDup) return {Action::Pop, static_cast<uint8_t>(opcode - kPop + 1)};
    return {.action = Action::Duplicate,
            .words = static_cast<uint8_t>((opcode - kDup) / 3 + 1),
            .extra = (opcode - kDup) % 3};
  }

  Bytecode calculation(int opcode) {
    if (opcode < kIneg) {
      const uint8_t words = wordsOfMember((opcode - kIadd) % 4);
      return {Action::Arithmetic, words, kArithmetic[(opcode - kIadd) / 4], 0, words};
    }
    if (opcode < kIshl) return {Action::Negate, wordsOfMember(opcode - kIneg)};
    if (opcode < kIinc) {
      const uint8_t words = wordsOfMember((opcode - kIshl) % 2);
      return {Action::Arithmetic, words, kBitwise[(opcode - kIshl) / 2], 0,
              opcode < kIand ? 1 : words};
    }
    if (opcode == kIinc) {
      return {.action = Action::Increment,
              .operand = local(),
              .extra = isWide_ ? reader_.read<int16_t>() : reader_.read<int8_t>()};
    }
    if (opcode < kLcmp) {
      const Kind kind = kConversions[opcode - kI2l];
      return {.action = Action::ConvertNumber,
              .words = wordsOfKind(kind),
              .extra = wordsOfMember((opcode - kI2l) / 3),
              .constant = {kind}};
    }
    return {Action::Compare, wordsOfMember(1 + (opcode - kLcmp + 1) / 2)};
  }

  Bytecode jump(Action action, int test) {
    return {.action = action,
            .operation = kTests[test % 6],
            .targets = {target(reader_.read<int16_t>())}};
  }

  Bytecode control(int opcode) {
    if (opcode < kIfIcmpeq) return jump(Action::IfZero, opcode - kIfeq);
    if (opcode < kGoto) return jump(Action::IfBoth, opcode - kIfIcmpeq);
    switch (opcode) {
      case kIfnull:
      case kIfnonnull:
        return jump(Action::IfNull, opcode - kIfnull);
      case kGoto:
        return jump(Action::Goto, 0);
      case kGotoW:
        return {.action = Action::Goto, .targets = {target(reader_.read<int32_t>())}};
      case kJsr:
      case kJsrW:
        reader_.take(opcode == kJsr ? 2 : 4);
        return {Action::Subroutine};
      case kRet:
        local();
        return {Action::Subroutine};
      case kTableswitch:
      case kLookupswitch:
        return switchOf(opcode == kTableswitch);
      default:
        if (opcode > kReturn) throw MalformedBytes{};
        return {Action::Return, opcode == kReturn ? uint8_t{0} : wordsOfMember(opcode - kIreturn)};
    }
  }

  Bytecode switchOf(bool isTable) {
    reader_.take((4 - offset() % 4) % 4);
    const uint32_t otherwise = target(reader_.read<int32_t>());
    const int64_t low = isTable ? reader_.read<int32_t>() : 1;
    const int64_t high = reader_.read<int32_t>();
    Bytecode choice{Action::Switch};
    for (int64_t key = low; key <= high; ++key) {
      choice.keys.push_back(isTable ? static_cast<int32_t>(key) : reader_.read<int32_t>());
      choice.targets.push_back(target(reader_.read<int32_t>()));
    }
    choice.targets.push_back(otherwise);
    return choice;
  }

  Bytecode objectOperation(int opcode) {
    if (opcode <= kNew) {
      Bytecode use{.action = kMemberActions[opcode - kGetstatic], .operand = reader_.u16()};
      if (opcode == kInvokeinterface || opcode == kInvokedynamic) reader_.u16();
      return use;
    }
    switch (opcode) {
      case kNewarray: {
        const size_t kind = reader_.u8() - size_t{4};
        if (kind >= std::size(kArrayKinds)) throw MalformedBytes{};
        return {.action = Action::NewPrimitiveArray, .constant = {kArrayKinds[kind]}};
      }
      case kAnewarray:
        return {.action = Action::NewObjectArray, .operand = reader_.u16()};
      case kMultianewarray:
        return {.action = Action::NewMultiArray, .operand = reader_.u16(), .extra = reader_.u8()};
      case kArraylength:
        return {Action::ArrayLength};
      case kAthrow:
        return {Action::Throw};
      case kCheckcast:
        return {.action = Action::CheckCast, .operand = reader_.u16()};
      case kInstanceof:
        return {.action = Action::InstanceOf, .operand = reader_.u16()};
      case kMonitorenter:
      case kMonitorexit:
        return {Action::Pop};
      default:
        throw MalformedBytes{};
    }
  }

  ByteReader reader_;
  uint32_t start_ = 0;
  bool isWide_ = false;
};

// The Code attribute's parts, as yet undecoded. They are empty for a method without code.
struct CodeParts {
  CodeParts(const ClassFile& file, const Declaration& method) {
    std::optional<ByteReader> reader = method.attributes.find("Code");
    if (!reader) return;
    mostStack = reader->u16();
    locals = reader->u16();
    code = reader->take(reader->u32());
    catches = reader->take(size_t{8} * reader->u16());
    attributes = file.readAttributes(*reader);
    if (code.size() > UINT16_MAX) throw MalformedBytes{};
  }

  // Each line by the offset at which it starts.
  std::map<uint32_t, uint32_t> lines() const {
    std::map<uint32_t, uint32_t> found;
    std::optional<ByteReader> table = attributes.find("LineNumberTable");
    for (size_t count = table ? table->u16() : 0; table && count > 0; --count) {
      const uint16_t offset = table->u16();
      found.try_emplace(offset, table->u16());
    }
    return found;
  }

  uint16_t mostStack = 0;
  uint16_t locals = 0;
  std::string_view code;
  std::string_view catches;
  Attributes attributes;
};

}  // namespace

MethodCode decode(const ClassFile& file, const Declaration& method) {
  const CodeParts parts(file, method);
  const std::map<uint32_t, uint32_t> lines = parts.lines();
  MethodCode decoded{parts.mostStack, parts.locals};
  std::vector<uint32_t> offsets;
  for (Decoder decoder(parts.code); !decoder.atEnd();) {
    const auto after = lines.upper_bound(offsets.emplace_back(decoder.offset()));
    decoded.instructions.push_back(decoder.next());
    decoded.instructions.back().line = after == lines.begin() ? 0 : std::prev(after)->second;
  }
  const auto positionOf = [&](uint32_t offset) {
    const auto found = std::ranges::lower_bound(offsets, offset);
    if (found == offsets.end() || *found != offset) throw MalformedBytes{};
    return static_cast<uint32_t>(found - offsets.begin());
  };
  for (Bytecode& instruction : decoded.instructions)
    std::ranges::transform(instruction.targets, instruction.targets.begin(), positionOf);
  for (ByteReader table(parts.catches); !table.atEnd();) {
    const uint32_t begin = positionOf(table.u16());
    const uint16_t end = table.u16();
    decoded.catches.push_back(
        {begin, end == parts.code.size() ? static_cast<uint32_t>(offsets.size()) : positionOf(end),
         positionOf(table.u16()), table.u16()});
  }
  return decoded;
}

uint32_t firstLineOf(const ClassFile& file, const Declaration& method) {
  const std::map<uint32_t, uint32_t> lines = CodeParts(file, method).lines();
  return lines.empty() ? 0 : lines.begin()->second;
}

std::string_view parameterName(const ClassFile& file, const Declaration& method, size_t slot) {
  std::optional<ByteReader> table = CodeParts(file, method).attributes.find("LocalVariableTable");
  for (size_t count = table ? table->u16() : 0; table && count > 0; --count) {
    const uint16_t start = table->u16();
    table->u16();
    const uint16_t name = table->u16();
    table->u16();
    if (table->u16() == slot && start == 0) return file.utf8(name);
  }
  return {};
}

}  // namespace joblens::classfile
