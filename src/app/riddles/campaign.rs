//! The campaign's riddles, from `assets/campaign/riddles.txt`.

use std::ops::Range;
use std::sync::{Arc, LazyLock};

use minesweeper::riddle::Riddle;

const TEXT: &str = include_str!("../../../assets/campaign/riddles.txt");

pub struct Campaign {
    pub chapters: Vec<Chapter>,
    pub riddles: Vec<CampaignRiddle>,
}

pub struct Chapter {
    pub name: String,
    /// The indices of its riddles. The first teaches its idea, and the last is its boss.
    pub riddles: Range<usize>,
}

pub struct CampaignRiddle {
    /// The name of the riddle is that of its sentence.
    pub riddle: Arc<Riddle>,
    pub identity: String,
    pub chapter: usize,
    /// The riddle's place in its chapter, from 1.
    pub number: usize,
}

impl Chapter {
    /// How many of its riddles open the next chapter.
    pub fn enough(&self) -> usize {
        (2 * self.riddles.len()).div_ceil(3)
    }
}

/// The first call checks every riddle, so it is for a worker.
pub fn campaign() -> &'static Campaign {
    static CAMPAIGN: LazyLock<Campaign> = LazyLock::new(read);
    &CAMPAIGN
}

fn read() -> Campaign {
    let mut chapters: Vec<Chapter> = Vec::new();
    let mut riddles = Vec::new();
    // A checkout may have changed the line ends.
    for block in TEXT.replace('\r', "").split("\n\n") {
        if let Some(name) = block.strip_prefix("Chapter: ") {
            chapters.push(Chapter { name: name.to_owned(), riddles: riddles.len()..riddles.len() });
            continue;
        }
        let riddle = Riddle::read(block.as_bytes()).expect("a test solves each riddle");
        let chapter = chapters.len() - 1;
        chapters[chapter].riddles.end += 1;
        let number = chapters[chapter].riddles.len();
        riddles.push(CampaignRiddle {
            identity: riddle.identity(),
            riddle: Arc::new(riddle),
            chapter,
            number,
        });
    }
    Campaign { chapters, riddles }
}
