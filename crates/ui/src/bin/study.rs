//! The program for every address that starts with `#/`: records, review, the lesson and puzzles.

fn main() {
    wallcraft_ui::study();
}
