/* Finds the least total of a position, by branch and bound. The total is the number of guesses still
 * needed, summed over all the secrets that are possible. A "floor" is a lower bound on a total, and
 * a "part" is the set of codes that give one feedback to a guess.
 *
 * This file shares no code with mastermind/coach, so that each can check the other. solver.py
 * compiles and calls it. */

#include <math.h>
#include <stdint.h>
#include <stdlib.h>

enum { HOLES = 4, CODES = 4096, FEEDBACKS = 14, WIN = 13 };
enum { LANES = 32, NEVER = 30000, SLOTS = 1 << 24 };

typedef uint8_t Lanes __attribute__((vector_size(LANES)));
/* A set's key is the sum of its codes' random keys. It identifies the set in the table of memos. */
typedef struct { const uint16_t *codes; int size; uint64_t key; } Set;
typedef struct { uint64_t key; uint16_t floor, guess, is_solved; } Memo;
typedef struct { uint8_t hole[HOLES], color[8]; } Mirror;
/* The ways to reorder holes and rename colors that leave all the guesses so far unchanged. */
typedef struct { int count, played; Mirror mirrors[24]; } Symmetry;
typedef struct { float promise; int guess; } Candidate;

static int colors, code_count;
static uint8_t pegs[CODES][HOLES], feedback[CODES][CODES] __attribute__((aligned(LANES)));
static uint64_t keys[CODES];
static float usual[CODES + 1]; /* A typical total for each size. It only decides which guess is tried first. */
static Memo *memos;

static int feedback_index(int dark, int light) {
  static const int first[] = {0, 5, 9, 12, 13};
  return first[dark] + light;
}

void start(int color_count) {
  colors = color_count, code_count = colors * colors * colors * colors;
  free(memos);
  memos = calloc(SLOTS, sizeof *memos);
  if (!memos) abort();
  uint64_t key = 88172645463325252u;
  for (int code = 0; code < code_count; code++) {
    for (int hole = HOLES, rest = code; hole--; rest /= colors) pegs[code][hole] = rest % colors;
    key ^= key << 13, key ^= key >> 7, key ^= key << 17;
    keys[code] = key * 2685821657736338717u;
    int n = code + 1;
    usual[n] = n < 3 ? 2 * n - 1 : n * (1.39 + 0.315 * log(n) + 0.013 * log(n) * log(n));
  }
  for (int a = 0; a < code_count; a++)
    for (int b = 0; b <= a; b++) {
      int dark = 0, shared = 0, unmatched[8] = {0};
      for (int h = 0; h < HOLES; h++) dark += pegs[a][h] == pegs[b][h], unmatched[pegs[a][h]]++;
      for (int h = 0; h < HOLES; h++) shared += unmatched[pegs[b][h]]-- > 0;
      feedback[a][b] = feedback[b][a] = feedback_index(dark, shared - dark);
    }
}

static Symmetry every_symmetry(void) {
  Symmetry all = {0};
  for (int n = 0; n < 256; n++) {
    Mirror mirror = {{n & 3, n >> 2 & 3, n >> 4 & 3, n >> 6}, {0}};
    int used = 0;
    for (int h = 0; h < HOLES; h++) used |= 1 << mirror.hole[h];
    if (used == 15) all.mirrors[all.count++] = mirror;
  }
  return all;
}

static void narrow(const Symmetry *before, int guess, Symmetry *after) {
  after->count = 0;
  for (int m = 0; m < before->count; m++) {
    Mirror mirror = before->mirrors[m];
    int named = before->played, taken = before->played, fits = 1;
    for (int h = 0; h < HOLES; h++) {
      int from = pegs[guess][mirror.hole[h]], to = pegs[guess][h];
      if (named >> from & 1) fits &= mirror.color[from] == to;
      else fits &= !(taken >> to & 1), mirror.color[from] = to;
      named |= 1 << from, taken |= 1 << to;
    }
    after->played = named;
    if (fits) after->mirrors[after->count++] = mirror;
  }
}

/* Says whether a symmetry turns this guess into a lower one, so that it need not be tried.
 * Colors that no possible secret has are interchangeable, and so are colors never played. */
static int has_lower_twin(const Symmetry *symmetry, int present, int guess) {
  for (int m = 0; m < symmetry->count; m++) {
    const Mirror *mirror = &symmetry->mirrors[m];
    int twin = 0, fresh = present & ~symmetry->played, name[8] = {0};
    for (int h = 0; h < HOLES; h++) {
      int color = pegs[guess][mirror->hole[h]];
      if (!(present >> color & 1)) color = __builtin_ctz(~present);
      else if (symmetry->played >> color & 1) color = mirror->color[color];
      else {
        if (!name[color]) name[color] = __builtin_ctz(fresh) + 1, fresh &= fresh - 1;
        color = name[color] - 1;
      }
      twin = twin * colors + color;
    }
    if (twin < guess) return 1;
  }
  return 0;
}

/* Returns a floor from the size of a set alone. `fan` is the most different feedbacks that any
 * guess can get. A subset never has a larger fan, so the fan of a parent set is safe to use. */
static int floor_by_size(int size, int fan) {
  int total = 0;
  for (int reached = 1; size > 0; size -= reached, reached *= fan < WIN ? fan : WIN) total += size;
  return total;
}

/* Gives each guess a floor from the sizes of its parts, and returns the set's own fan. */
static int scan(Set set, int fan, uint16_t *floors) {
  if (set.size > 255) { /* The 8-bit counters would overflow, and floors prune little at this size. */
    for (int guess = 0; guess < code_count; guess++) floors[guess] = 2 * set.size;
    return fan;
  }
  Lanes widest = {0}, room = widest + (uint8_t)(1 + (fan < WIN ? fan : WIN));
  for (int first = 0; first < code_count; first += LANES) {
    Lanes sizes[FEEDBACKS] = {0}, parts = {0}, late = {0};
    for (int at = 0; at < set.size; at++) {
      Lanes got = *(Lanes *)&feedback[set.codes[at]][first];
#pragma GCC unroll 14
      for (int r = 0; r < FEEDBACKS; r++) sizes[r] -= (Lanes)(got == (uint8_t)r);
    }
#pragma GCC unroll 14
    for (int r = 0; r < WIN; r++)
      parts -= (Lanes)(sizes[r] != 0), late += (sizes[r] - room) & (Lanes)(sizes[r] > room);
    Lanes wider = (Lanes)(parts > widest), saved = parts + sizes[WIN] + sizes[WIN];
    if (first + LANES > code_count)
      for (int lane = code_count - first; lane < LANES; lane++) wider[lane] = 0;
    widest = (parts & wider) | (widest & ~wider);
    for (int lane = 0; lane < LANES; lane++)
      floors[first + lane] = 3 * set.size - saved[lane] + late[lane];
  }
  fan = 0;
  for (int lane = 0; lane < LANES; lane++) fan = widest[lane] > fan ? widest[lane] : fan;
  return fan;
}

static int lowest(const uint16_t *floors) {
  uint16_t least = NEVER;
  for (int guess = 0; guess < code_count; guess++) least = floors[guess] < least ? floors[guess] : least;
  return least;
}

static Memo *slot(Set set) { return &memos[set.key >> 40]; }

/* Solves the easy sets without a search. A possible code is best if it gets different feedback from
 * every secret or, failing any such code, if only two secrets give it the same feedback. */
static Memo solve_at_sight(Set set) {
  Memo best = {set.key, 0, 0, 0};
  for (int at = 0; at < set.size && set.size <= FEEDBACKS + 1; at++) {
    int seen = 0, guess = set.codes[at];
    for (int other = 0; other < set.size; other++) seen |= 1 << feedback[guess][set.codes[other]];
    int clashes = set.size - __builtin_popcount(seen);
    if (clashes <= 1) best = (Memo){set.key, 2 * set.size - 1 + clashes, guess, 1};
    if (!clashes) break;
  }
  return best;
}

static Memo first_look(Set set, int fan) {
  if (slot(set)->key == set.key) return *slot(set);
  Memo memo = solve_at_sight(set);
  if (!memo.is_solved) {
    uint16_t floors[CODES];
    scan(set, fan, floors);
    int scanned = lowest(floors), sized = floor_by_size(set.size, fan);
    memo.floor = scanned > sized ? scanned : sized;
  }
  return *slot(set) = memo;
}

static Memo solve(Set set, const Symmetry *symmetry, int fan, int limit);

/* Returns the total after this guess if that is below `limit`. Otherwise it returns a floor that
 * is at least `limit`. */
static int play(Set set, const Symmetry *symmetry, int fan, int guess, int limit) {
  uint16_t codes[set.size], *ends[FEEDBACKS], *end = codes;
  Set parts[FEEDBACKS] = {0};
  for (int at = 0; at < set.size; at++) parts[feedback[guess][set.codes[at]]].size++;
  for (int r = 0; r < FEEDBACKS; r++) parts[r].codes = ends[r] = end, end += parts[r].size;
  for (int at = 0; at < set.size; at++) {
    int code = set.codes[at], r = feedback[guess][code];
    *ends[r]++ = code, parts[r].key += keys[code];
  }
  int total = set.size, floors[WIN], count = 0;
  for (int r = 0; r < WIN; r++) {
    Set part = parts[r];
    total += floor_by_size(part.size, fan);
    if (part.size <= 2) continue;
    int at = count++;
    for (; at && parts[at - 1].size < part.size; at--) parts[at] = parts[at - 1];
    parts[at] = part;
  }
  for (int at = 0; at < count && total < limit; at++) {
    floors[at] = first_look(parts[at], fan).floor;
    total += floors[at] - floor_by_size(parts[at].size, fan);
  }
  if (total >= limit) return total;
  Symmetry after;
  narrow(symmetry, guess, &after);
  /* Small parts go first. They are quick, and their totals tighten the limit for the large ones. */
  for (int at = count; at-- && total < limit;)
    total += solve(parts[at], &after, fan, limit - total + floors[at]).floor - floors[at];
  return total;
}

static int by_promise(const void *left, const void *right) {
  const Candidate *a = left, *b = right;
  return a->promise != b->promise ? (a->promise > b->promise ? 1 : -1) : a->guess - b->guess;
}

static int list_candidates(Set set, const Symmetry *symmetry, const uint16_t *floors, int limit,
                           Candidate *list) {
  int present = 0, count = 0;
  for (int at = 0; at < set.size; at++)
    for (int h = 0; h < HOLES; h++) present |= 1 << pegs[set.codes[at]][h];
  for (int guess = 0; guess < code_count; guess++) {
    if (floors[guess] >= limit || has_lower_twin(symmetry, present, guess)) continue;
    int sizes[FEEDBACKS] = {0};
    for (int at = 0; at < set.size; at++) sizes[feedback[guess][set.codes[at]]]++;
    if (sizes[feedback[guess][set.codes[0]]] == set.size) continue;
    Candidate candidate = {0, guess};
    for (int r = 0; r < WIN; r++) candidate.promise += usual[sizes[r]];
    list[count++] = candidate;
  }
  qsort(list, count, sizeof *list, by_promise);
  return count;
}

/* Finds the best guess if its total is below `limit`. Otherwise the memo holds only a floor. */
static Memo solve(Set set, const Symmetry *symmetry, int fan, int limit) {
  Memo known = first_look(set, fan), best = {set.key, limit, 0, 0};
  if (known.is_solved || known.floor >= limit) return known;
  uint16_t floors[CODES];
  fan = scan(set, fan, floors);
  if (set.size <= 24) { /* In a small set, the guess with the lowest floor is usually the best. */
    int guess = 0, least = lowest(floors);
    while (floors[guess] != least) guess++;
    int total = play(set, symmetry, fan, guess, limit);
    if (total < limit) best = (Memo){set.key, total, guess, 1};
  }
  Candidate list[CODES];
  int count = best.floor > known.floor ? list_candidates(set, symmetry, floors, best.floor, list) : 0;
  for (int at = 0; at < count && best.floor > known.floor; at++) {
    int guess = list[at].guess;
    if (floors[guess] >= best.floor) continue;
    int total = play(set, symmetry, fan, guess, best.floor);
    if (total < best.floor) best = (Memo){set.key, total, guess, 1};
  }
  return *slot(set) = best;
}

/* Returns the total after `guess`. If `guess` is -1, it finds the best one and stores it in
 * `best_guess`. Each row is three numbers: the rank of its guess, its dark pegs and its light pegs. */
int total(const int *rows, int row_count, int guess, int *best_guess) {
  uint16_t codes[CODES];
  Set set = {codes, 0, 0};
  Symmetry symmetry = every_symmetry();
  for (int row = 0; row < row_count; row++) {
    Symmetry before = symmetry;
    narrow(&before, rows[3 * row], &symmetry);
  }
  for (int code = 0; code < code_count; code++) {
    int fits = 1;
    for (const int *row = rows; row < rows + 3 * row_count; row += 3)
      fits &= feedback[row[0]][code] == feedback_index(row[1], row[2]);
    if (fits) codes[set.size++] = code, set.key += keys[code];
  }
  if (!set.size) return 0;
  if (guess >= 0) return play(set, &symmetry, WIN, guess, NEVER);
  Memo best = solve(set, &symmetry, WIN, NEVER);
  *best_guess = best.guess;
  return best.floor;
}
