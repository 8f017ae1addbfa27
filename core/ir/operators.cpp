#include "ir/operators.h"

#include <algorithm>
#include <span>

#include "base/text.h"

namespace joblens::ir {
namespace {

// In the order of the enums.
constexpr std::string_view kUnarySymbols[] = {"+", "-", "~", "!"};
constexpr std::string_view kBinarySymbols[] = {"+",  "-",   "*",  "/",  "%", "&", "|",  "^", "<<",
                                               ">>", ">>>", "==", "!=", "<", ">", "<=", ">="};

template <typename Operator>
std::optional<Operator> findSymbol(std::span<const std::string_view> all, std::string_view symbol) {
  const auto found = std::ranges::find(all, symbol);
  if (found == all.end()) return std::nullopt;
  return static_cast<Operator>(found - all.begin());
}

}  // namespace

std::optional<UnaryOperator> findUnaryOperator(std::string_view symbol) {
  return findSymbol<UnaryOperator>(kUnarySymbols, symbol);
}

std::optional<BinaryOperator> findBinaryOperator(std::string_view symbol) {
  if (symbol == "&&") return BinaryOperator::And;
  if (symbol == "||") return BinaryOperator::Or;
  return findSymbol<BinaryOperator>(kBinarySymbols, symbol);
}

bool testsAbsence(std::string_view method) {
  return isOneOf(method,
                 {"isEmpty", "isBlank", "isNull", "isNullOrEmpty", "isNullOrWhitespaceOnly"});
}

jvm::Kind promote(BinaryOperator operation, jvm::Kind left, jvm::Kind right) {
  using jvm::Kind;
  if (left == Kind::Boolean && right == Kind::Boolean) return Kind::Boolean;
  if (std::min(left, right) < Kind::Byte || std::max(left, right) > Kind::Double)
    return Kind::Object;
  const bool isShift =
      operation >= BinaryOperator::ShiftLeft && operation <= BinaryOperator::ShiftRightUnsigned;
  return std::max({Kind::Int, left, isShift ? left : right});
}

}  // namespace joblens::ir
