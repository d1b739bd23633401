//! The program that every visit starts with: home, lobby and game.

fn main() {
    wallcraft_ui::play();
}
