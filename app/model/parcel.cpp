#include "model/parcel.hpp"

#include "model/members.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <stdexcept>

namespace tlg {
namespace {

template <class Value, template <class...> class Template>
constexpr bool is_instance = false;
template <template <class...> class Template, class... Arguments>
constexpr bool is_instance<Template<Arguments...>, Template> = true;

template <class Value>
concept Growing = is_instance<Value, std::vector> || std::same_as<Value, std::string>;
template <class Value>
concept TupleLike = requires { std::tuple_size<Value>::value; };
template <class Value>
concept Ticketed = requires { &Value::ticket; };

/// Of all the commands, only these are ever packed.
template <class Value>
concept Travels = Ticketed<Value> || is_instance<Value, std::variant>;

template <class Whole>
decltype(auto) parts_of(Whole& whole) {
    if constexpr (TupleLike<Whole>) {
        return whole;
    } else {
        static_assert(std::is_aggregate_v<Whole>, "the answer of a job must be made of plain data");
        return members_of(whole);
    }
}

template <class Variant, class Visitor, std::size_t... Index>
void with_alternative(std::size_t index, Visitor visitor, std::index_sequence<Index...> /*all*/) {
    ((index == Index ? visitor(std::type_identity<std::variant_alternative_t<Index, Variant>>{}) : void()), ...);
}

/// Calls `visitor` with the type, as a std::type_identity, of a variant's alternative number `index`.
template <class Variant, class Visitor>
void with_alternative(std::size_t index, Visitor visitor) {
    with_alternative<Variant>(index, visitor, std::make_index_sequence<std::variant_size_v<Variant>>{});
}

// NOLINTBEGIN(misc-no-recursion): these go only as deep as the types do

class Packer {
public:
    template <class Kind>
    void put_answer(const Kind& command) {
        if constexpr (Ticketed<Kind>) {
            put(command);
        } else if constexpr (Travels<Kind>) {
            put(command.index());
            std::visit([&](const auto& inner) { put_answer(inner); }, command);
        } else {
            throw std::invalid_argument{"the answer of a job must have a ticket"};
        }
    }

    std::string take() { return std::move(bytes_); }

private:
    template <class Value>
    void put(const Value& value) {
        if constexpr (std::is_trivially_copyable_v<Value>) {
            bytes_.resize(bytes_.size() + sizeof value);
            std::memcpy(&bytes_[bytes_.size() - sizeof value], &value, sizeof value);
        } else if constexpr (Growing<Value>) {
            put(value.size());
            for (const typename Value::value_type& element : value) {
                put(element);
            }
        } else if constexpr (is_instance<Value, std::optional> || is_instance<Value, std::shared_ptr>) {
            put(static_cast<bool>(value));
            if (value) {
                put(*value);
            }
        } else if constexpr (is_instance<Value, std::variant>) {
            put(value.index());
            std::visit([&](const auto& inner) { put(inner); }, value);
        } else {
            std::apply([&](const auto&... part) { (put(part), ...); }, parts_of(value));
        }
    }

    std::string bytes_;
};

class Unpacker {
public:
    explicit Unpacker(std::string_view bytes) : rest_{bytes} {}

    template <class Kind>
    Kind take_answer() {
        if constexpr (Ticketed<Kind>) {
            return take<Kind>();
        } else {
            std::optional<Kind> answer;
            with_alternative<Kind>(take<std::size_t>(), [&]<class Inner>(std::type_identity<Inner>) {
                if constexpr (Travels<Inner>) {
                    answer.emplace(take_answer<Inner>());
                }
            });
            return answer ? *std::move(answer) : throw std::invalid_argument{"that is no answer"};
        }
    }

private:
    /// By value, since not every type has one to start from.
    template <class Value>
    Value take() {
        if constexpr (std::is_trivially_copyable_v<Value>) {
            std::array<char, sizeof(Value)> bytes{};
            rest_.remove_prefix(rest_.copy(bytes.data(), bytes.size()));
            if constexpr (std::is_scalar_v<Value>) { // The analyser of clang 19 crashes on a branch by a bit_cast.
                Value value{};
                std::memcpy(&value, bytes.data(), bytes.size());
                return value;
            } else {
                return std::bit_cast<Value>(bytes);
            }
        } else if constexpr (Growing<Value>) {
            Value elements;
            std::generate_n(std::back_inserter(elements), take<std::size_t>(),
                            [this] { return take<typename Value::value_type>(); });
            return elements;
        } else if constexpr (is_instance<Value, std::optional>) {
            return take<bool>() ? Value{take<typename Value::value_type>()} : std::nullopt;
        } else if constexpr (is_instance<Value, std::shared_ptr>) {
            using Element = std::remove_const_t<typename Value::element_type>;
            return take<bool>() ? std::make_shared<Element>(take<Element>()) : nullptr;
        } else if constexpr (is_instance<Value, std::variant>) {
            Value value;
            with_alternative<Value>(take<std::size_t>(),
                                    [&]<class Inner>(std::type_identity<Inner>) { value = take<Inner>(); });
            return value;
        } else {
            using Parts = std::remove_reference_t<decltype(parts_of(std::declval<Value&>()))>;
            return [&]<std::size_t... Part>(std::index_sequence<Part...>) {
                return Value{take<std::remove_cvref_t<std::tuple_element_t<Part, Parts>>>()...}; // Left to right.
            }(std::make_index_sequence<std::tuple_size_v<Parts>>{});
        }
    }

    std::string_view rest_;
};

// NOLINTEND(misc-no-recursion)

} // namespace

std::string pack_answer(const Command& answer) {
    Packer packer;
    packer.put_answer(answer);
    return packer.take();
}

Command unpack_answer(std::string_view parcel) {
    return Unpacker{parcel}.take_answer<Command>();
}

} // namespace tlg
