#include <algorithm>

#include "base/documents/document.h"
#include "base/limits.h"
#include "base/text.h"

// RapidXml expects the first from cereal. The second lets its pool live on the stack.
#define CEREAL_NOEXCEPT noexcept
#define CEREAL_RAPIDXML_STATIC_POOL_SIZE 1024
#include <cereal/external/rapidxml/rapidxml.hpp>

namespace joblens {
namespace {

namespace rapidxml = cereal::rapidxml;

// RapidXml recurses without a bound, so the depth is estimated before it runs.
void checkXmlDepth(std::string_view text, FileId file) {
  size_t depth = 0;
  for (uint32_t at = 0; at + 1 < text.size(); ++at) {
    const std::string_view pair = text.substr(at, 2);
    if (pair == "</" || pair == "/>") {
      depth -= std::min<size_t>(depth, 1);
    } else if (pair[0] == '<' && pair[1] != '!' && pair[1] != '?' &&
               ++depth > limits::kNesting.most * 5) {
      throw MalformedDocument{"nested too deeply", {file, at, at}};
    }
  }
}

// The parser works in a copy of the text, where each string starts at the place that it had.
class XmlReader {
 public:
  XmlReader(std::string_view text, FileId file) : text_(text), copy_(text), file_(file) {}

  DocumentNode root() {
    rapidxml::xml_document<char> document;
    try {
      document.parse<rapidxml::parse_validate_closing_tags | rapidxml::parse_no_string_terminators>(
          copy_.data());
    } catch (const rapidxml::parse_error& error) {
      throw MalformedDocument{error.what(), placeOf(error.where<char>(), 0)};
    }
    if (document.first_node() == nullptr) throw MalformedDocument{"no element", {file_}};
    return convert(*document.first_node(), 0);
  }

 private:
  Location placeOf(const char* start, size_t size) const {
    const auto begin = std::min(static_cast<size_t>(start - copy_.data()), text_.size());
    return {file_, static_cast<uint32_t>(begin), static_cast<uint32_t>(begin + size)};
  }

  DocumentNode convert(const rapidxml::xml_node<char>& element, size_t depth) const {
    if (element.type() != rapidxml::node_element) throw MalformedDocument{"no element", {file_}};
    DocumentNode node{.location = placeOf(element.name(), element.name_size()),
                      .key = {element.name(), element.name_size()}};
    if (depth > limits::kNesting.most) throw MalformedDocument{"nested too deeply", node.location};
    for (const auto* child = element.first_node(); child != nullptr;
         child = child->next_sibling()) {
      if (child->type() == rapidxml::node_element) {
        node.kind = DocumentNode::Kind::Map;
        node.items.push_back(convert(*child, depth + 1));
        continue;
      }
      const std::string_view text(child->value(), child->value_size());
      const std::string_view word = trim(text);
      if (!word.empty()) node.location = placeOf(word.data(), word.size());
      node.text += text;
    }
    node.text = std::string(trim(node.text));
    return node;
  }

  std::string_view text_;
  std::string copy_;
  FileId file_;
};

}  // namespace

DocumentNode parseXml(std::string_view text, FileId file) {
  checkXmlDepth(text, file);
  return XmlReader(text, file).root();
}

}  // namespace joblens
