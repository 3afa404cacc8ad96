// Profiles: the file format, the look-up, and finding a node's own.
#include <gmock/gmock.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include <csignal>
#include <filesystem>
#include <random>

#include "tests/support/blas_program.h"

extern "C" {
#include "src/call/call_text.h"
#include "src/profile/choose.h"
#include "src/profile/search.h"
}

namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

std::string Fixture(int format = 1) {
  return ReadFile(
      Installed("libexec/switchblas/profiles/format-" + std::to_string(format) + ".profile"));
}

std::string ReplacedAll(std::string text, const std::string &from, const std::string &to) {
  for (size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
    text.replace(at, from.size(), to);
  }
  return text;
}

// The lines that carry content.
std::string WithoutComments(const std::string &text) {
  std::istringstream lines(text);
  std::string kept;
  for (std::string line; std::getline(lines, line);) {
    if (!line.empty() && line[0] != '#') kept += line + "\n";
  }
  return kept;
}

// The lines that writing a profile again must give: the same, under today's format number.
std::string Rewritten(const std::string &text) {
  const std::string lines = WithoutComments(text);
  return "switchblas-profile 4" + lines.substr(lines.find('\n'));
}

class Profile : public testing::Test {
 protected:
  void SetUp() override { ASSERT_EQ(Parse(Fixture()), ""); }

  // The complaint, or nothing.
  std::string Parse(std::string content) {
    error cause;
    return profile_parse(content.data(), content.size(), profile_, &cause) ? "" : cause.text;
  }

  std::string Printed() {
    static char buffer[PROFILE_MAX_BYTES];
    text printed = text_in(buffer, sizeof buffer);
    profile_print(profile_, &printed);
    return buffer;
  }

  choice Choose(const char *words, int threads, int copy_threads = 0) {
    call parsed;
    error cause;
    EXPECT_TRUE(call_parse(words, &parsed, &cause)) << cause.text;
    return profile_choose(profile_, &parsed, threads, copy_threads ? copy_threads : threads);
  }

  std::string Skipped() {
    char buffer[SKIPPED_TEXT_CAPACITY];
    text printed = text_in(buffer, sizeof buffer);
    skipped_print(&profile_->skipped, &printed);
    return buffer;
  }

  std::string ReadError(const std::string &path) {
    error cause;
    return profile_read(path.c_str(), profile_, &cause) ? "" : cause.text;
  }

  Scratch scratch_;
  std::unique_ptr<found_profile> found_ = std::make_unique<found_profile>();
  profile *profile_ = &found_->profile;
};

TEST_F(Profile, FormatOneOpensWhole) {
  EXPECT_EQ(WithoutComments(Printed()), Rewritten(Fixture()));
  EXPECT_STREQ(profile_->identity.processor, "Invented 9000, model 1");
  EXPECT_EQ(profile_->thread_costs[1].staging.slot_bytes, 2 << 20);
  EXPECT_EQ(profile_->thread_costs[1].routines[routine_find("ztrsm")].gpu.microseconds[COST_K],
            5.5);
  EXPECT_EQ(profile_->rules[1].conditions[RULE_UNALIGNED], 16);
}

TEST_F(Profile, FormatTwoOpensWhole) {
  ASSERT_EQ(Parse(Fixture(2)), "");
  EXPECT_EQ(WithoutComments(Printed()), Rewritten(Fixture(2)));
  EXPECT_EQ(profile_->rules[2].output, RULE_IN_PLACE);
  EXPECT_EQ(profile_->rules[3].output, RULE_SEPARATE);
}

TEST_F(Profile, FormatThreeOpensWhole) {
  ASSERT_EQ(Parse(Fixture(3)), "");
  EXPECT_EQ(WithoutComments(Printed()), Rewritten(Fixture(3)));
  EXPECT_TRUE(Choose("zgbmv n=100000", 8).use_gpu);
  EXPECT_FALSE(Choose("zgbmv n=100000", 4).use_gpu);
  EXPECT_FALSE(Choose("dgbmv n=100000", 8).use_gpu);
}

TEST_F(Profile, FormatFourOpensWholeButForUnknownRoutines) {
  ASSERT_EQ(Parse(Fixture(4)), "");
  EXPECT_EQ(WithoutComments(Printed()), Rewritten(Fixture(3)));
  EXPECT_EQ(Skipped(),
            "6 lines for routines that this release does not know: dunknown, zunknown_2stage, "
            "sunknown");
  ASSERT_EQ(Parse(Printed()), "");
  EXPECT_EQ(profile_->skipped.line_count, 0);
}

TEST_F(Profile, KeepsTheLengthOfSharedCopies) {
  const std::string line = "strided_copy min_size=2048\n";
  const std::string text = Replaced(Fixture(4), "sgemm  min_size", line + "sgemm  min_size");
  ASSERT_EQ(Parse(text), "");
  ASSERT_EQ(Parse(Printed()), "");
  EXPECT_EQ(profile_strided_copy_length(profile_, 64), 2048);
  EXPECT_EQ(profile_strided_copy_length(profile_, 7), 0);
  EXPECT_THAT(Parse(Replaced(text, line, line + line)), HasSubstr("strided_copy is given twice"));
}

TEST_F(Profile, KeepsTheCostsOfSharingAndHasTypicalOnesWithout) {
  const std::string lines =
      "shared_start_seconds = 0.25\nshared_turn_microseconds = 150\nmps_turn_microseconds = 7\n";
  ASSERT_EQ(Parse(Replaced(Fixture(4), "link_up", lines + "link_up")), "");
  EXPECT_THAT(Printed(), HasSubstr(lines));
  EXPECT_EQ(profile_sharing_costs(&profile_->gpu, false).start_seconds, 0.25);
  EXPECT_EQ(profile_sharing_costs(&profile_->gpu, true).turn_microseconds, 7);
  EXPECT_GT(profile_sharing_costs(&profile_->gpu, true).start_seconds, 0);
}

// tests/promises/record.py keeps each release's shipped profiles.
TEST_F(Profile, EveryReleasesProfilesOpenWhole) {
  int count = 0;
  for (const auto &entry : fs::directory_iterator(Installed("libexec/switchblas/profiles"))) {
    if (entry.path().filename().string().rfind("release-", 0) != 0) continue;
    ASSERT_EQ(ReadError(entry.path()), "");
    EXPECT_EQ(WithoutComments(Printed()), Rewritten(ReadFile(entry.path()))) << entry.path();
    count++;
  }
  EXPECT_GE(count, 2);
}

TEST_F(Profile, EarlierFormatsRefuseUnknownRoutines) {
  const char *const faults[][3] = {
      {"sgemm  min_size", "dunknown min_size", "'dunknown' is neither 'staging' nor a routine"},
      {"dgemm m=3000", "dunknown m=3000", "'dunknown' is not a routine"},
      {"dgemm unaligned", "dunknown unaligned", "'dunknown' is neither a level-3 routine"}};
  for (int format : {1, 2, 3}) {
    for (const auto &[from, to, complaint] : faults)
      EXPECT_THAT(Parse(Replaced(Fixture(format), from, to)), HasSubstr(complaint)) << format;
  }
}

TEST_F(Profile, SkippingHidesNoMalformedLine) {
  const char *const faults[][3] = {
      {"dunknown min_size=300", "dunknown", "name 'dunknown': min_size is missing"},
      {"dunknown min_size=300", "dunknown min_size=3OO", "min_size takes a whole number"},
      {"dunknown min_size=300", "dunknown size=300", "'size' is none of min_size"},
      {"dunknown min_size=300", "min_size=300", "'min_size=300' cannot be a routine's name"},
      {"dunknown min_size=300", "2unknown min_size=300", "cannot be a routine's name"},
      {"dunknown min_size=300", "d\"unknown min_size=300", "cannot be a routine's name"},
      {"dunknown min_size=300", "d2345678901234567890123456789012 min_size=3", "cannot be a"},
      {"dunknown cpu call=0", "dunknown cpu", "call is missing"},
      {"staging copy_threads=6", "stageing copy_threads=6", "name 'stageing': 'copy_threads' is"},
      {"[shapes]", "shapes", "name 'shapes': min_size is missing"},
      {"ztrsm  gpu", "ztrms  gpu", "ztrsm needs a min_size line, and both cost lines or neither"},
      {"ztrsm  min_size", "ztrms  min_size", "ztrsm needs a min_size line"},
      {"jobu=A:", "jobu=A", "a shape is 'CALL: "},
      {"jobu=A:", "jobu:", "'jobu' is not of the form name=value"},
      {"jobu=A:", "jobu=:", "'jobu=' is not of the form name=value"},
      {"m=3000 n=200 jobu=A:", ":", "no size is given"},
      {"cpu=7000", "cpu=soon", "cpu takes a number"},
      {"transa=T:", "jobu=A:", "dgemm takes no 'jobu'"},
      {"sunknown min_m=64 aligned=16", "sunknown aligned=12", "aligned takes a power of two"},
      {"sunknown min_m=64 aligned=16 use=narrow", "sunknown min_m=64", "use is missing"},
      {"sunknown min_m", "dgemv min_m", "'dgemv' is neither a level-3 routine"},
      {"margin = 1.25", "marign = 1.25", "'marign' is none of"}};
  for (const auto &[from, to, complaint] : faults)
    EXPECT_THAT(Parse(Replaced(Fixture(4), from, to)), HasSubstr(complaint)) << to;
}

TEST_F(Profile, AMisspeltRoutineIsNamedOnceInAnyLetterCase) {
  ASSERT_EQ(Parse(Replaced(Replaced(Fixture(4), "sgemm  min", "SGEMN min"), "sunknown", "sgemn")),
            "");
  EXPECT_THAT(Skipped(), testing::EndsWith(": dunknown, sgemn, zunknown_2stage"));
  EXPECT_FALSE(Choose("sgemm n=9000", 8).use_gpu);
}

TEST_F(Profile, AnyNumberOfUnknownRoutinesIsSkipped) {
  std::string rules = "[kernels]\n";
  for (int i = 0; i < 2000; i++)
    rules += "unknown_and_as_long_as_fits" + std::to_string(1000 + i) + " use=cublas\n";
  ASSERT_EQ(Parse(Replaced(Fixture(4), "[kernels]\n", rules)), "");
  EXPECT_EQ(WithoutComments(Printed()), Rewritten(Fixture(3)));
  EXPECT_THAT(Skipped(), testing::StartsWith("2006 lines"));
  EXPECT_THAT(Skipped(), testing::EndsWith("fits1061 and others"));
}

TEST_F(Profile, OnlyAShortGemmPrefersAQuickLaunch) {
  const auto prefers = [&](const char *words) {
    call asked;
    error cause;
    return call_parse(words, &asked, &cause) && profile_finds_launches_slow(profile_, &asked);
  };
  EXPECT_TRUE(prefers("dgemm n=500"));
  EXPECT_FALSE(prefers("dgemm n=700"));
  EXPECT_FALSE(prefers("dsymm n=500"));
  profile_->rule_count = 0;
  EXPECT_FALSE(prefers("dgemm n=500"));
}

TEST_F(Profile, ReadsTheSameAsPeopleSaveIt) {
  const std::string clean = Printed();
  const std::string text = Fixture();
  const std::string variants[] = {"\xef\xbb\xbf" + text,
                                  ReplacedAll(text, "\n", "\r\n"),
                                  ReplacedAll(text, "\n", "\r"),
                                  ReplacedAll(text, " ", "\t"),
                                  ReplacedAll(text, "=", " = "),
                                  ReplacedAll(text, "\n", "  \n\n  "),
                                  ReplacedAll(text, "\n", " # note\n"),
                                  "# A title\n" + text,
                                  text.substr(0, text.size() - 1)};
  for (const std::string &variant : variants) {
    ASSERT_EQ(Parse(variant), "");
    EXPECT_EQ(Printed(), clean);
  }
  auto upper = [](std::string letters) {
    for (char &letter : letters) letter = static_cast<char>(std::toupper(letter));
    return letters;
  };
  const identity before = profile_->identity;
  ASSERT_EQ(Parse(upper(text)), "");
  EXPECT_EQ(upper(Printed()), upper(clean));
  EXPECT_TRUE(identity_equal(&before, &profile_->identity));
  EXPECT_EQ(ReadError(scratch_.Write("mon répertoire/nœud 1.profile", text)), "");
}

TEST_F(Profile, AFaultNamesItsLineAndCause) {
  const char *const faults[][3] = {
      {"profile 1", "profile 5", "line 1: format 5 is newer"},
      {"switchblas-profile 1", "hello", "line 1: not a profile"},
      {"cores = 8", "cores = 8.5", "line 6: cores takes a whole number"},
      {"cores = 8", "cores = 8\ncores = 4", "line 7: cores is given twice"},
      {"cores = 8\n", "", "line 11: in the section that ends here: cores is missing"},
      {"margin = 1.25", "margin = 1,25", "line 14: margin takes a number"},
      {"margin = 1.25", "margin = nan", "line 14: margin takes a number"},
      {"margin = 1.25", "margin = 0.5", "line 14: margin takes a number from 1"},
      {"margin = 1.25", "marign = 1.25", "line 14: 'marign' is none of"},
      {"[threads 8]", "[threads 2]", "line 30: [threads 2] is given twice"},
      {"[threads 8]", "[thread 8]", "line 30: the sections are"},
      {"slot=2M depth=16", "slot=64M depth=16", "line 31: slot times depth is over 128M"},
      {"sgemm  min_size", "qgemm  min_size", "line 32: 'qgemm' is neither"},
      {"sgemm  min_size", "dgemm  min_size", "line 33: dgemm has this line twice"},
      {"gflop=5000", "gflop=-5000", "line 34: gflop takes a number from 0"},
      {"ztrsm  gpu", "#", "ztrsm needs a min_size line, and both cost lines or neither"},
      {"transa=T:", "transa=Q:", "line 41: 'Q' is not a valid transa"},
      {"aligned=16 use=narrow", "aligned=12 use=narrow", "line 44: aligned takes a power of two"},
      {"use=narrow", "output=apart use=narrow", "line 44: output takes"},
      {"use=narrow", "use=CPU", "line 44: use takes cublas or a kernel variant's name"},
      {"\nend\n", "\nend\nmore", "line 49: text follows 'end'"}};
  for (const auto &[from, to, complaint] : faults) {
    EXPECT_THAT(Parse(Replaced(Fixture(), from, to)), HasSubstr(complaint));
  }
  EXPECT_THAT(Parse(std::string("\xff\xfes\0w\0", 6)), HasSubstr("save the file as UTF-8"));
}

TEST_F(Profile, EveryCutOffFileIsRefused) {
  const std::string text = Fixture();
  for (size_t length = 0; length + 1 < text.size(); length++) {
    ASSERT_THAT(Parse(text.substr(0, length)), HasSubstr("line ")) << length;
  }
}

TEST_F(Profile, WhatIsNoSmallRegularFileIsRefusedAtOnce) {
  ASSERT_EQ(mkfifo(scratch_.Path("pipe").c_str(), 0600), 0);
  EXPECT_EQ(ReadError(scratch_.Path("pipe")), scratch_.Path("pipe") + ": not a regular file");
  EXPECT_EQ(ReadError("/dev/zero"), "/dev/zero: not a regular file");
  EXPECT_THAT(ReadError(scratch_.Write("big", Fixture() + std::string(4 << 20, '\n'))),
              HasSubstr("larger than the limit of 4 MiB"));
}

// Whatever is accepted can be written, read again and used.
TEST_F(Profile, SurvivesRandomDamage) {
  const std::string texts[] = {Fixture(1), Fixture(4)};
  const std::string pieces[] = {"\n", " ", "=",          ":",    "[",     "#",
                                "-",  "0", "9999999999", "1e99", "end\n", std::string(1, '\0')};
  std::minstd_rand random(1);
  int accepted = 0;
  for (int trial = 0; trial < 40000; trial++) {
    const std::string &text = texts[trial / 20000];
    std::string damaged = text;
    for (int edit = 0; edit <= trial % 3; edit++) {
      const std::string insert = random() % 2 ? pieces[random() % std::size(pieces)]
                                              : text.substr(random() % text.size(), random() % 90);
      damaged.replace(random() % damaged.size(), random() % 6, insert);
    }
    if (!Parse(damaged).empty()) continue;
    accepted++;
    const choice chosen = Choose("dgemm n=3000 k=500 transa=T", 1 + trial % 12);
    ASSERT_TRUE(chosen.cpu_seconds >= 0 && chosen.gpu_seconds >= 0 &&
                chosen.plan.staging.threads > 0)
        << damaged;
    ASSERT_EQ(Parse(Printed()), "") << damaged;
  }
  EXPECT_GT(accepted, 100);
}

TEST_F(Profile, KilledAndCompetingWritersLeaveAValidFile) {
  const std::string path = scratch_.Path("new/folder/node.profile");
  error cause;
  ASSERT_TRUE(profile_write(path.c_str(), profile_, &cause)) << cause.text;
  for (int round = 0; round < 10; round++) {
    pid_t writers[2];
    for (int i = 0; i < 2; i++) {
      writers[i] = fork();
      ASSERT_GE(writers[i], 0);
      profile_->rule_count = 3 * i;
      while (writers[i] == 0) profile_write(path.c_str(), profile_, &cause);
    }
    for (int i = 0; i < 200; i++) EXPECT_EQ(ReadError(path), "");
    for (pid_t writer : writers) {
      kill(writer, SIGKILL);
      waitpid(writer, nullptr, 0);
    }
    EXPECT_EQ(ReadError(path), "");
    ASSERT_EQ(Parse(Fixture()), "");
  }
}

TEST_F(Profile, ShapeMattersNotOnlySize) {
  const choice square = Choose("dgemm n=1000", 8);
  EXPECT_DOUBLE_EQ(square.cpu_seconds, 10e-3);
  EXPECT_DOUBLE_EQ(square.gpu_seconds, 2e-3);
  EXPECT_TRUE(square.use_gpu);
  EXPECT_FALSE(Choose("dgemm n=10000 k=10", 8).use_gpu);
}

TEST(SquareRootDown, IsExactOnBothSidesOfASquare) {
  EXPECT_EQ(square_root_down(0), 0);
  for (int64_t root = 1; root < INT32_MAX; root += root / 7 + 1) {
    EXPECT_EQ(square_root_down(root * root), root);
    EXPECT_EQ(square_root_down(root * root - 1), root - 1);
  }
}

TEST_F(Profile, OnlyTheSquarePartOfALongSvdCountsFullyOnTheCpu) {
  const auto megabytes = [](const char *words, auto units_of) {
    call asked;
    error cause;
    EXPECT_TRUE(call_parse(words, &asked, &cause)) << cause.text;
    return units_of(&asked).of[COST_A];
  };
  const auto for_cpu = [](const call *asked) {
    return cost_units_for_cpu(asked, cost_units_of(asked));
  };
  EXPECT_DOUBLE_EQ(megabytes("dgesdd m=9000 n=1000", for_cpu), 8 + 64 / 4.0);
  EXPECT_DOUBLE_EQ(megabytes("dgelsd m=1000 n=9000 k=1", for_cpu), 8 + 64 / 4.0);
  EXPECT_DOUBLE_EQ(megabytes("dgesdd m=9000 n=1000", cost_units_of), 72);
  EXPECT_DOUBLE_EQ(megabytes("dgeqrf m=9000 n=1000", for_cpu), 72);
}

TEST_F(Profile, TheMarginFavoursTheCpu) {
  const choice close = Choose("dgemm n=410", 8);
  EXPECT_LT(close.gpu_seconds, close.cpu_seconds);
  EXPECT_FALSE(close.use_gpu);
  EXPECT_TRUE(Choose("dgemm n=460", 8).use_gpu);
}

TEST_F(Profile, ThresholdsWorkAloneAndUnlistedRoutinesStay) {
  EXPECT_FALSE(Choose("sgemm n=499", 8).use_gpu);
  EXPECT_TRUE(Choose("sgemm n=500", 8).use_gpu);
  EXPECT_EQ(Choose("ztrsm n=63", 8).basis, BASIS_MIN_SIZE);
  EXPECT_FALSE(Choose("dsyrk n=9000", 8).use_gpu);
}

TEST_F(Profile, ThreadCountsAreInterpolatedAndExtrapolatedWithCaution) {
  EXPECT_DOUBLE_EQ(Choose("dgemm n=1000", 4).cpu_seconds, 20e-3);
  EXPECT_DOUBLE_EQ(Choose("dgemm n=1000", 4).gpu_seconds, 2.4e-3);
  EXPECT_DOUBLE_EQ(Choose("dgemm n=1000", 64).cpu_seconds, 1.25e-3);
  EXPECT_DOUBLE_EQ(Choose("dgemm n=1000", 64).gpu_seconds, 2e-3);
  EXPECT_DOUBLE_EQ(Choose("dgemm n=1000", 8, 2).gpu_seconds, 3.2e-3);
  EXPECT_EQ(Choose("dgemm n=1000", 4).plan.staging.threads, 4);
  EXPECT_EQ(Choose("dgemm n=1000", 64).plan.staging.threads, 6);
}

TEST_F(Profile, AMeasuredShapeCorrectsSimilarCallsOnly) {
  EXPECT_EQ(Choose("dgemm n=3100 k=480 transa=T", 8).basis, BASIS_MEASURED_SHAPE);
  EXPECT_FALSE(Choose("dgemm n=3100 k=480 transa=T", 8).use_gpu);
  EXPECT_TRUE(Choose("dgemm n=3100 k=480", 8).use_gpu);
  EXPECT_TRUE(Choose("dgemm n=4000 k=500 transa=T", 8).use_gpu);
  EXPECT_TRUE(Choose("dgemm n=3000 k=500 transa=T", 2).use_gpu);
}

TEST_F(Profile, TheEstimateKeepsDoublePrecisionOffACardThatIsSlowAtIt) {
  profile_estimate(30e12, 30e12 / 64, profile_);
  EXPECT_FALSE(Choose("dgemm n=8192", 16).use_gpu);
  EXPECT_TRUE(Choose("sgemm n=8192", 16).use_gpu);
  profile_estimate(30e12, 15e12, profile_);
  EXPECT_TRUE(Choose("dgemm n=8192", 16).use_gpu);
  EXPECT_FALSE(Choose("dgemm n=512", 16).use_gpu);
}

TEST_F(Profile, EachNodeFindsItsOwnInASharedFolder) {
  const identity node = profile_->identity;
  scratch_.Write("a.profile", Replaced(Fixture(), "cores = 8", "cores = 16"));
  scratch_.Write("broken.profile", "hello");
  scratch_.Write("z.profile.1-2.tmp", Fixture());
  profile_search(scratch_.Path().c_str(), &node, found_.get());
  EXPECT_EQ(found_->origin, PROFILE_ESTIMATED);
  EXPECT_THAT(found_->complaint.text, HasSubstr("broken.profile: line 1"));

  scratch_.Write("b.profile", Replaced(Fixture(), "Haswell", "Prescott"));
  profile_search(scratch_.Path().c_str(), &node, found_.get());
  EXPECT_EQ(found_->origin, PROFILE_BORROWED);
  EXPECT_GT(profile_->gpu.margin, 2);

  scratch_.Write("c.profile", Replaced(Fixture(), "driver 12.4", "driver 14.0"));
  found_->complaint = {};
  profile_search(scratch_.Path().c_str(), &node, found_.get());
  EXPECT_EQ(found_->origin, PROFILE_OWN);
  EXPECT_THAT(found_->path, testing::EndsWith("c.profile"));
  EXPECT_STREQ(found_->complaint.text, "");
}

TEST_F(Profile, OnlyTheIdentityOfAnotherNodesProfileIsRead) {
  const identity node = profile_->identity;
  scratch_.Write("a.profile", Replaced(Fixture(), "cores = 8", "cores = 16") + "damage");
  profile_search(scratch_.Path().c_str(), &node, found_.get());
  EXPECT_THAT(found_->complaint.text, HasSubstr("has no profile for this type of node"));

  scratch_.Write("b.profile", Fixture() + "damage");
  found_->complaint = {};
  profile_search(scratch_.Path().c_str(), &node, found_.get());
  EXPECT_THAT(found_->complaint.text, HasSubstr("b.profile: line"));

  scratch_.Write("c.profile", std::string(5000, '#') + "\n" + Fixture());
  profile_search(scratch_.Path().c_str(), &node, found_.get());
  EXPECT_THAT(found_->path, testing::EndsWith("c.profile"));
}

TEST_F(Profile, ShippedProfilesAreWholeAndNamedForTheirNode) {
  int count = 0;
  for (const auto &entry : fs::directory_iterator(Installed("share/switchblas/profiles"))) {
    ASSERT_EQ(ReadError(entry.path()), "");
    char name[256];
    identity_file_name(&profile_->identity, name, sizeof name);
    // A released file keeps its name, though this node has since got another kernel of OpenBLAS.
    const bool is_h100 = std::string(name) == "nvidia-h100-80gb-hbm3-16-cores-a6e9d3a5.profile";
    EXPECT_EQ(entry.path().filename(),
              is_h100 ? "nvidia-h100-80gb-hbm3-16-cores-90cdd358.profile" : name);
    EXPECT_TRUE(Choose("zher2k n=4096", 16).use_gpu);
    EXPECT_FALSE(Choose("dgemm n=128", 16).use_gpu);
    count++;
  }
  EXPECT_GT(count, 0);
}

}  // namespace
