#pragma once

#include <optional>
#include <span>
#include <tuple>
#include <vector>

#include "engine/entity/directory.hpp"

namespace myriad::entity {

/// Entities of one kind, stored as one dense array for each of `Columns`. A column is named by its type.
template <class Tag, class... Columns>
class Table {
 public:
  using Id = Handle<Tag>;

  Row size() const { return directory_.size(); }
  Id id(Row row) const { return directory_.ids()[row]; }
  std::optional<Row> find(Id id) const { return directory_.find(id); }
  const Directory<Tag>& directory() const { return directory_; }

  template <class Column>
  std::span<Column> column() {
    return std::get<std::vector<Column>>(columns_);
  }
  template <class Column>
  std::span<const Column> column() const {
    return std::get<std::vector<Column>>(columns_);
  }

  template <class Column>
  Column& get(Row row) {
    return column<Column>()[row];
  }
  template <class Column>
  const Column& get(Row row) const {
    return column<Column>()[row];
  }

  /// Appends a row. References into the table do not survive this.
  Id add(const Columns&... values) {
    const Id added = directory_.add();
    (std::get<std::vector<Columns>>(columns_).push_back(values), ...);
    return added;
  }

  /// The last row takes the place of `row`.
  void remove(Row row) {
    directory_.remove(row);
    std::apply([row](auto&... values) { ((values[row] = values.back(), values.pop_back()), ...); }, columns_);
  }

  template <class Predicate>
  void remove_if(const Predicate& doomed) {
    for (Row row = size(); row-- > 0;) {
      if (doomed(row)) remove(row);
    }
  }

  /// All state, for hashing.
  auto fields(this const auto& self) {
    const auto& [... members] = self;
    return std::tie(members...);
  }

 private:
  Directory<Tag> directory_;
  std::tuple<std::vector<Columns>...> columns_;
};

}  // namespace myriad::entity
