//! What is left of a panel as its rows are taken from the top and the bottom.

use bevy_egui::egui::Rect;

pub(super) struct Space {
    pub rect: Rect,
    pub gap: f32,
}

impl Space {
    pub fn top(&mut self, height: f32) -> Rect {
        let row = self.rect.with_max_y(self.rect.top() + height);
        self.rect.min.y = row.bottom() + self.gap;
        row
    }

    pub fn bottom(&mut self, height: f32) -> Rect {
        let row = self.rect.with_min_y(self.rect.bottom() - height);
        self.rect.max.y = row.top() - self.gap;
        row
    }
}
