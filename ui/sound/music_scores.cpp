// Every piece keeps to the white keys, but for passing notes, so that effects in C major fit in.

#include "ui/sound/music_scores.h"

namespace gridchase {
namespace {

using std::chrono::milliseconds;

// C major, 4/4 in quavers: a skipping tune over off-beat chords.
MusicScore kitchenScore() {
    const MusicPart melody{instruments::marimba, 0.95,
                           "E5 G5 r E5 C5 r D5 E5 | A5 r E5 r C5:2 r:2 | "
                           "F5 A5 r F5 C5 r E5 F5 | G5 r D5 r B4:2 r:2 |",
                           "E5 G5 r E5 C5 r D5 E5 | A5 r E5 r C6:2 B5 G5 | "
                           "A5 F5 r A5 G5 r B4 D5 | C5 r G4 r C5:2 r:2 |",
                           "A4:2 C5 F5 r F5 E5 F5 | G4:2 B4 E5 r E5 D5 E5 | "
                           "F4 A4 D5 F5 A5:2 F5 D5 | G5 r G4 r A4 B4 C5 D5 |"};
    const MusicPart harmony{instruments::ukulele, 0.38,
                            "r:2 E4+G4 r:3 E4+G4 r | r:2 E4+A4 r:3 C4+E4 E4+A4 | "
                            "r:2 F4+A4 r:3 F4+A4 r | r:2 D4+G4 r:3 B3+F4 D4+G4 |",
                            "r:2 E4+G4 r:3 E4+G4 r | r:2 E4+A4 r:3 C4+E4 E4+A4 | "
                            "r:2 F4+A4 r:3 D4+F4 r | r:2 E4+G4 r C4+E4 r:3 |",
                            "r C4+F4 r C4+F4 r:2 C4+A4 r | r B3+E4 r B3+E4 r:2 B3+G4 r | "
                            "r A3+D4 r A3+D4 r:2 D4+F4 r | B3+F4 r B3+F4 r:5 |"};
    const MusicPart bass{
        instruments::pluckedBass, 0.8,
        "C3 r:3 G2 r:3 | A2 r:3 E2 r:3 | F2 r:3 C3 r:3 | G2 r:3 D3 r B2 r |",
        "C3 r:3 G2 r:3 | A2 r:3 E2 r:3 | F2 r:3 G2 r:3 | C3 r G2 r C3 r:3 |",
        "F2:2 r:2 A2:2 r:2 | E2:2 r:2 G2:2 r:2 | D3:2 r:2 A2:2 r:2 | G2 r G2 r:3 B2 r |"};
    return {milliseconds(225), 8, {melody, harmony, bass}};
}

// E minor with a flat second, 5/4 in crotchets: a low voice, a drone, and drips.
MusicScore cellarScore() {
    const MusicPart melody{instruments::clarinet, 0.7,
                           "E3:2 G3 B3:2 | A3:3 r:2 | G3:2 E3 G3:2 | F3:3 r:2 |",
                           "E3:2 G3 B3:2 | C4:3 r:2 | A3:2 G3 F3:2 | E3:3 r:2 |",
                           "r C4 D4 E4:2 | D4:2 A3 r:2 | r A3 B3 C4:2 | B3:3 r:2 |"};
    const MusicPart harmony{instruments::chime, 0.4,
                            "r:4 G4 | r:3 C5 E4+A4 | r:4 B4 | r:3 A4 F4+D5 |",
                            "r:4 G4 | r:3 E5 A4+C5 | r:4 D5 | r:3 B4 E4+G4 |",
                            "E4+A4 r:4 | r:3 F4+D5 A4 | F4+C5 r:4 | r:3 E4+G4 B4 |"};
    const MusicPart bass{instruments::drone, 0.42, "E2:5 | A2:4 r | E2:5 | D2:4 r |",
                         "E2:5 | A2:4 r | D2:5 | E2:4 r |", "A2:5 | D2:4 r | F2:5 | E2:4 r |"};
    return {milliseconds(520), 5, {melody, harmony, bass}};
}

// G major, 3/4 in quavers: a waltz over broken chords.
MusicScore gardenScore() {
    const MusicPart melody{instruments::flute, 0.48,
                           "B4:3 D5 G5:2 | E5:3 D5 B4:2 | C5:3 E5 G5 E5 | D5:2 A4:3 r |",
                           "B4:3 D5 G5:2 | B5:3 A5 G5:2 | E5:2 C5 B4 A4:2 | G4:4 r:2 |",
                           "E5:3 G5 E5 C5 | D5:3 G5 D5 B4 | C5:3 E5 A5 G5 | E5:2 D5:2 C5 A4 |"};
    const MusicPart harmony{
        instruments::harp, 0.4,
        "r D4 G4 B3 D4 G4 | r B3 E4 G4 E4 B3 | r C4 E4 G4 E4 C4 | r A3 D4 G4 D4 A3 |",
        "r D4 G4 B3 D4 G4 | r B3 E4 G4 E4 B3 | r C4 E4 r D4 C4 | r B3 D4 G4 B4 D5 |",
        "r:2 E4+G4:2 C4+G4:2 | r:2 D4+G4:2 B3+G4:2 | r:2 C4+E4:2 E4+A4:2 | r A3 C4 G4 D4 C4 |"};
    const MusicPart bass{instruments::harp, 0.9, "G2:6 | E2:6 | C3:6 | D3:6 |",
                         "G2:6 | E2:6 | A2:4 D3:2 | G2:6 |", "C3:6 | B2:6 | A2:6 | D3:4 A2:2 |"};
    return {milliseconds(310), 6, {melody, harmony, bass}};
}

// D Dorian, 6/8 in quavers: a shanty, with a call and a reply in each phrase.
MusicScore docksScore() {
    const MusicPart melody{
        instruments::accordion, 0.52,
        "D4:2 F4 A4:2 A4 | D5:2 A4 F4:2 A4 | G4:2 E4 C4:2 E4 | G4 A4 G4 E4:2 r | "
        "D4:2 F4 A4:2 C5 | B4:2 G4 B4:2 D5 | C5:2 A4 G4:2 E4 | A4:4 r E4 |",
        "D4:2 F4 A4:2 A4 | D5:2 A4 F4:2 A4 | G4:2 E4 C4:2 E4 | G4 A4 B4 C5:2 r | "
        "D5:2 C5 A4:2 F4 | G4:2 B4 D5:2 B4 | A4:2 G4 E4:2 C4 | D4:4 r A4 |",
        "C5:3 F5:3 | E5:2 D5 C5:2 G4 | B4:3 D5:3 | D5 C5 A4 F4:2 A4 | "
        "C5:3 F5:3 | E5:2 G5 E5:2 C5 | D5:2 B4 G4:2 B4 | A4:3 G4 F4 E4 |"};
    const MusicPart harmony{
        instruments::ukulele, 0.36,
        "r:2 F3+A3 r:2 A3+D4 | r:2 F3+A3 r:2 A3+D4 | r:2 E3+G3 r:2 G3+C4 | r:2 E3+G3 r:2 G3+C4 | "
        "r:2 F3+A3 r:2 A3+D4 | r:2 G3+B3 r:2 B3+D4 | r:2 A3+C4 r:2 G3+C4 | r A3 C4 A3+E4 r:2 |",
        "r:2 F3+A3 r:2 A3+D4 | r:2 F3+A3 r:2 A3+D4 | r:2 E3+G3 r:2 G3+C4 | r:2 E3+G3 r:2 G3+C4 | "
        "r:2 F3+A3 r:2 A3+D4 | r:2 G3+B3 r:2 B3+D4 | r:2 A3+C4 r:2 E3+A3 | r F3 A3 F3+A3 r:2 |",
        "r A3 C4 F4 C4 A3 | r G3 C4 E4 C4 G3 | r G3 B3 D4 B3 G3 | r F3 A3 D4 A3 F3 | "
        "r A3 C4 F4 C4 A3 | r G3 C4 E4 C4 G3 | r G3 B3 D4 B3 G3 | r A3 C4 A3+E4 r:2 |"};
    const MusicPart bass{instruments::tuba, 0.55,
                         "D3:2 r A2:2 r | D3:2 r A2:2 r | C3:2 r G2:2 r | C3:2 r G2:2 r | "
                         "D3:2 r A2:2 r | G2:2 r D3:2 r | A2:2 r C3:2 r | A2:2 r A2 B2 C3 |",
                         "D3:2 r A2:2 r | D3:2 r A2:2 r | C3:2 r G2:2 r | C3:2 r G2:2 r | "
                         "D3:2 r A2:2 r | G2:2 r D3:2 r | A2:2 r A2:2 r | D3:2 A2 D2:2 r |",
                         "F2:3 A2:3 | C3:3 E2:3 | G2:3 B2:3 | D3:3 A2:3 | "
                         "F2:3 A2:3 | C3:3 E2:3 | G2:3 B2:3 | A2:2 r A2 B2 C3 |"};
    return {milliseconds(205), 6, {melody, harmony, bass}};
}

// A minor, 12/8, which is four beats with a swing: late-night jazz over a walking bass.
MusicScore rooftopsScore() {
    const MusicPart melody{
        instruments::vibraphone, 0.75,
        "r:3 E5:2 G5 E5:2 C5:4 | D5:2 F5 r:2 A4:7 | r:3 C5:2 E5 C5:2 A4:3 C5 | B4:6 r:6 |",
        "r:3 E5:2 G5 A5:2 E5:4 | F5:2 A5 r:2 D5:7 | r:2 D5 F5:2 D5 E5:2 D5 B4:2 G4 | A4:8 r:4 |",
        "A5:5 F5 E5:2 D5:4 | r:2 B4 D5:2 F5 E5:2 D5:4 | "
        "G5:5 E5 D5:2 C5:4 | r:2 A4 D5:2 F5 E5:3 r:3 |"};
    const MusicPart harmony{
        instruments::electricPiano, 0.22,
        "G3+C4+E4:4 r G3+C4+E4:2 r:5 | F3+C4+E4:4 r F3+A3+C4:2 r:5 | "
        "A3+C4+E4:4 r A3+C4+E4:2 r:5 | A3+D4+E4:4 r:4 B3+D4+E4:3 r |",
        "G3+C4+E4:4 r G3+C4+E4:2 r:5 | F3+C4+E4:4 r F3+A3+C4:2 r:5 | "
        "A3+D4+F4:4 r G3+D4+E4:4 r:3 | G3+C4+E4:4 r:4 G3+C4+E4:3 r |",
        "A3+C4+F4:8 r:4 | B3+D4+F4:8 r:4 | G3+B3+E4:8 r:4 | A3+D4+F4:5 A3+D4+E4:5 r:2 |"};
    const MusicPart bass{
        instruments::pluckedBass, 0.75,
        "A2:3 B2:3 C3:3 E3:3 | D3:3 C3:3 A2:3 G2:3 | F2:3 A2:3 C3:3 F2:3 | E2:3 B2:3 E2:3 G#2:3 |",
        "A2:3 B2:3 C3:3 E3:3 | D3:3 A2:3 F2:3 A2:3 | "
        "B2:3 F2:3 E2:3 G2:3 | A2:3 E2:3 A2:3 C3:2 C#3 |",
        "D3:3 C3:3 A2:3 F2:3 | G2:3 A2:3 B2:3 D3:3 | C3:3 G2:3 E2:3 A2:3 | B2:3 F2:3 E2:3 G#2:3 |"};
    return {milliseconds(200), 12, {melody, harmony, bass}};
}

// A minor, 4/4 in quavers: a tune on tiptoe over a creeping bass, under a few cold stars.
MusicScore nightScore() {
    const MusicPart melody{
        instruments::clarinet, 0.55,
        "r:2 E4 r A4 r B4 C5 | B4 r G4 r E4:3 r | r:2 F4 r A4 r C5 D5 | C5 r A4 r B4:3 r |",
        "r:2 E4 r A4 r B4 C5 | E5 r D5 r B4:3 r | D5 r C5 A4 B4 r G#4 r | A4:3 r:5 |",
        "F5:3 E5 D5:2 A4:2 | E5:3 D5 C5:2 G4:2 | D5:3 C5 B4:2 F4:2 | E4 r G#4 r B4 r D5 r |"};
    const MusicPart harmony{instruments::chime, 0.3,
                            "A5:4 r:2 E5:2 | r:4 G5:2 B5:2 | A5:4 r:2 F5:2 | r:4 E5:2 B5:2 |",
                            "C6:4 r:2 A5:2 | r:4 G5:2 D6:2 | F5:4 E5:4 | r:2 E5 A5 C6 E6:3 |",
                            "r D5 F5 A5:5 | r C5 E5 G5:5 | r B4 D5 F5:5 | E5+B5:8 |"};
    const MusicPart bass{
        instruments::pluckedBass, 0.8,
        "A2 r E3 r A2 r E3 r | G2 r E3 r G2 r E3 r | F2 r C3 r F2 r C3 r | E2 r B2 r E2 F2 G2 G#2 "
        "|",
        "A2 r E3 r A2 r E3 r | G2 r D3 r G2 r D3 r | F2 r D3 r E2 r B2 r | A2 r E2 r A2 r B2 C3 |",
        "D3 r A2 r D3 r A2 r | C3 r G2 r C3 r G2 r | B2 r F2 r B2 r F2 r | E2 r E2 r E2 F2 G2 G#2 "
        "|"};
    return {milliseconds(250), 8, {melody, harmony, bass}};
}

// The night's key, in quavers that fall as 3 + 3 + 2, over a bass that never rests.
MusicScore bossScore() {
    const MusicPart melody{
        instruments::accordion, 0.5,
        "A4:3 C5:3 B4 A4 | E5:3 D5:3 C5 B4 | A4:3 C5:3 D5 E5 | F5:3 E5:3 r:2 |",
        "A5:3 E5:3 F5 E5 | D5:3 B4:3 C5 D5 | C5:3 A4:3 B4 G#4 | A4:5 r:3 |",
        "D5 r D5 F5:3 E5 D5 | C5 r C5 E5:3 D5 C5 | B4 r B4 D5:3 C5 B4 | E5:2 F5 E5:2 D5 C5 B4 |"};
    const MusicPart harmony{instruments::marimba, 0.4,
                            "r C4+E4 A4 r C4+E4 A4 r E4 | r B3+E4 G4 r B3+E4 G4 r E4 | r C4+F4 A4 "
                            "r C4+F4 A4 r F4 | r D4+F4 A4 r B3+E4 B4 E4 E4 |",
                            "r C4+E4 A4 r C4+E4 A4 r E4 | r B3+D4 G4 r B3+D4 G4 r D4 | r C4+F4 A4 "
                            "r C4+F4 A4 r E4 | r C4+E4 A4 C5 A4 E4 C4 E4 |",
                            "D4 F4 A4 D4 F4 A4 D4 F4 | C4 E4 A4 C4 E4 A4 C4 E4 | B3 D4 F4 B3 D4 F4 "
                            "B3 D4 | B3+E4 r:2 B3+E4 r:2 B3+E4 r |"};
    const MusicPart bass{instruments::tuba, 0.55,
                         "A2:2 A2 E2:2 E2 A2 A2 | G2:2 G2 E2:2 E2 G2 G2 | F2:2 F2 C3:2 C3 F2 F2 | "
                         "D2:2 D2 E2:2 E2 G2 G#2 |",
                         "A2:2 A2 E2:2 E2 A2 A2 | G2:2 G2 D3:2 D3 G2 G2 | F2:2 F2 F2:2 F2 E2 E2 | "
                         "A2:2 A2 E2:2 A2 B2 C3 |",
                         "D3:2 D3 A2:2 A2 D3 D3 | C3:2 C3 A2:2 A2 C3 C3 | B2:2 B2 F2:2 F2 B2 B2 | "
                         "E2:2 E2 E2:2 F2 G2 G#2 |"};
    return {milliseconds(200), 8, {melody, harmony, bass}};
}

} // namespace

MusicScore musicScoreOf(Music music) {
    switch (music) {
    case Music::Kitchen: return kitchenScore();
    case Music::Cellar: return cellarScore();
    case Music::Garden: return gardenScore();
    case Music::Docks: return docksScore();
    case Music::Rooftops: return rooftopsScore();
    case Music::Night: return nightScore();
    case Music::Boss: return bossScore();
    }
    return {};
}

} // namespace gridchase
