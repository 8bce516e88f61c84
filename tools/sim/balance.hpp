#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "game/content/content.hpp"
#include "game/match/options.hpp"

namespace myriad {

/// Fights `battles` seeds with each scripted pilot, for at most `seconds` each, and sums them up as a Markdown table.
std::string balance_table(const std::shared_ptr<const content::Content>& content, const match::Options& options,
                          std::uint32_t battles, float seconds);

}  // namespace myriad
