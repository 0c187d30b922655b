//! The engine: what is kept from one search to the next, and the threads.

use std::{ops::ControlFlow, thread};

use tablut_rules::Game;

use crate::{
    Analysis, Cancel, GameOver, Limits,
    eval::Evaluator,
    handicap::{Handicap, SearchHandicap},
    limits::Budget,
    score::MAX_EVAL,
    search::{History, Search, Shared},
    settings::Settings,
    table::TranspositionTable,
};

/// Searches positions under any rules. It remembers what it found, so its next search of the same game is faster.
pub struct Engine {
    table: TranspositionTable,
    table_bytes: usize,
    /// The history tables for move ordering, one for each thread.
    histories: Vec<History>,
    evaluator: Option<Evaluator>,
    settings: Settings,
    contempt: i32,
    pub(crate) handicap: Handicap,
}

impl Engine {
    /// The most threads that [`with_threads`](Self::with_threads) gives.
    pub const MAX_THREADS: usize = 64;

    /// Creates an engine whose transposition table suits searches with these limits, from 64 KiB to 32 MiB. The size
    /// matters because a large table takes longer to set up than a short search lasts.
    pub fn for_limits(limits: &Limits) -> Self {
        const NODES_A_MILLISECOND: u64 = 2_000;
        let by_time = limits.time.map(|time| (time.as_millis() as u64).saturating_mul(NODES_A_MILLISECOND));
        let by_depth = limits.depth.map(|depth| 300u64.saturating_mul(2u64.saturating_pow(depth)));
        let nodes = [limits.nodes, by_time, by_depth].into_iter().flatten().min().unwrap_or(u64::MAX);
        let table_bytes = nodes.saturating_mul(8).clamp(64 << 10, 32 << 20) as usize;
        Self {
            table: TranspositionTable::new(table_bytes),
            table_bytes,
            histories: vec![History::default()],
            evaluator: None,
            settings: Settings::default(),
            contempt: 0,
            handicap: Handicap::NONE,
        }
    }

    /// Sets the number of threads, which share one transposition table. A browser supports only one.
    pub fn with_threads(mut self, threads: usize) -> Self {
        self.histories.resize_with(threads.clamp(1, Self::MAX_THREADS), History::default);
        self
    }

    /// Sets the contempt: the engine accepts a draw only when it stands worse by more than this many points. That pays
    /// against a weaker opponent, on the side that the rules do not favour. An engine with contempt should play one
    /// side only.
    pub fn with_contempt(self, points: u16) -> Self {
        Self { contempt: i32::from(points).min(MAX_EVAL / 2), ..self }
    }

    #[doc(hidden)]
    pub fn with_settings(self, settings: Settings) -> Self {
        Self { settings, evaluator: None, ..self }
    }

    /// Searches the game's current position for the best move. However tight the limits are, it looks at every move
    /// once.
    ///
    /// ```
    /// use tablut_engine::{Engine, Limits};
    /// use tablut_rules::{Game, Rules};
    ///
    /// let mut game = Game::new(Rules::classic());
    /// let limits = Limits::nodes(10_000);
    /// let analysis = Engine::for_limits(&limits).search(&game, &limits)?;
    /// game.play(analysis.best)?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn search(&mut self, game: &Game, limits: &Limits) -> Result<Analysis, GameOver> {
        self.search_reporting(game, limits, |_| ())
    }

    /// Works like [`search`](Self::search), and calls `report` after each finished depth.
    pub fn search_reporting(
        &mut self,
        game: &Game,
        limits: &Limits,
        mut report: impl FnMut(&Analysis),
    ) -> Result<Analysis, GameOver> {
        self.search_until(game, limits, |analysis, _| {
            report(analysis);
            ControlFlow::Continue(())
        })
    }

    /// Searches for the best `count` moves, or all moves if there are fewer, and returns the best first. It calls
    /// `report` after each depth. In a symmetric start position, moves that mirror each other count as one.
    pub fn search_lines(
        &mut self,
        game: &Game,
        limits: &Limits,
        count: usize,
        report: impl FnMut(&[Analysis]),
    ) -> Result<Vec<Analysis>, GameOver> {
        let (found, helper_nodes) = self.run(game, limits, |main| main.deepen_lines(limits.depths(), count, report));
        Ok(found?.into_iter().map(|analysis| Analysis { nodes: analysis.nodes + helper_nodes, ..analysis }).collect())
    }

    /// Works like `search_reporting`, but `report` is also told whether every other move loses, and can stop the
    /// search.
    pub(crate) fn search_until(
        &mut self,
        game: &Game,
        limits: &Limits,
        report: impl FnMut(&Analysis, bool) -> ControlFlow<()>,
    ) -> Result<Analysis, GameOver> {
        let (found, helper_nodes) = self.run(game, limits, |main| main.deepen(limits.depths(), report));
        found.map(|analysis| Analysis { nodes: analysis.nodes + helper_nodes, ..analysis })
    }

    /// Sets up a search and runs `lead` on the main thread, with helper threads beside it. Returns the result of `lead`
    /// and the number of nodes that the helpers searched.
    fn run<T>(&mut self, game: &Game, limits: &Limits, lead: impl FnOnce(Search) -> T) -> (T, u64) {
        let budget = Budget::new(limits);
        if self.evaluator.take_if(|evaluator| evaluator.rules != *game.rules()).is_some() {
            self.table = TranspositionTable::new(self.table_bytes);
        }
        self.table.begin_search();
        let evaluator = self.evaluator.get_or_insert_with(|| self.settings.evaluator(game.rules()));
        let tunables = &self.settings.tunables[usize::from(evaluator.network.is_some())];
        let handicap = SearchHandicap::new(self.handicap, game, limits.seed);
        let shared = Shared { game, evaluator, table: &self.table, tunables, handicap, contempt: self.contempt };
        let (first, others) = self.histories.split_first_mut().expect("there is at least one thread");
        let main = Search::new(shared, first, budget);
        if others.is_empty() {
            return (lead(main), 0);
        }

        // Lazy SMP: the helpers only fill the shared table. Different seeds and first depths make them search different
        // moves.
        let done = Cancel::default();
        thread::scope(|scope| {
            let start = |(number, history)| {
                let limits = Limits { cancel: done.clone(), ..Limits::default() }.with_seed(limits.seed ^ number);
                scope.spawn(move || {
                    let mut budget = Budget::new(&limits);
                    budget.enforce();
                    let search = Search::new(shared, history, budget);
                    search.deepen(limits.depths().skip(number as usize % 2), |_, _| ControlFlow::Continue(()))
                })
            };
            let helpers: Vec<_> = (1..).zip(others).map(start).collect();
            let found = lead(main);
            done.cancel();
            (found, helpers.into_iter().filter_map(|helper| Some(helper.join().ok()?.ok()?.nodes)).sum())
        })
    }
}
