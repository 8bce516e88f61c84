#include <algorithm>
#include <print>

#include "engine/core/command_line.hpp"
#include "engine/core/error.hpp"
#include "tools/bench/reports.hpp"

int main(int argc, char** argv) {
  using namespace myriad;
  return report_errors("myriad-bench", [&] {
    std::vector<std::string> names;
    for (const bench::Report& report : bench::reports()) names.emplace_back(report.name);
    bench::Settings settings;
    CLI::App app("Times collision beside Bullet, FCL, ODE and three textbook designs. Steps are in microseconds.",
                 "myriad-bench");
    app.add_option("reports", names, "Default: all")->check(CLI::IsMember(std::vector(names)));
    app.add_option("--seed", settings.seed, "Of the scenes")->check(CLI::NonNegativeNumber);
    app.add_option("--rounds", settings.rounds, "The best one counts")->check(CLI::Range(1, 100));
    if (!parse_command_line(app, argc, argv)) return 0;

    for (const std::string& name : names) {
      std::ranges::find(bench::reports(), name, &bench::Report::name)->print(settings);
      std::println();
    }
    return 0;
  });
}
