## To translate, copy this file to scripts/languages/CODE.ftl in your Pennant folder. A message that is left out stays English.

language-name = Deutsch
language-system = Wie das System
and = und
or = oder

## Menus

menu-game = Spiel
    .help = Spiele starten, anhalten, teilen und ansehen.
menu-level = Stufe
    .help = Größe und Minenzahl des Spielfelds wählen.
menu-rules = Regeln
    .help = Nach einer anderen Regel spielen oder mehrere kombinieren.
menu-hints = Tipps
    .help = Hilfe beim Lösen holen.
menu-graphics = Grafik
    .help = Kacheln und ihre Größe wählen.
menu-theme = Thema
    .help = Farben und Effekte wählen.
menu-sounds = Klänge
    .help = Ein Klangpaket wählen. Zeige auf eines, um es zu hören.
menu-help = Hilfe
    .help = Spielanleitung und Angaben zu Pennant.
menu-playlike = Spielen wie
    .help = Optionen, Stufen, Tasten und Aussehen eines Klassikers übernehmen.
action-restart = Neu starten
    .help = Ein weiteres Spielfeld dieser Art beginnen.
action-new-game = Neues Spiel...
    .help = Größe, Minen und ihre Verteilung wählen.
action-retry = Nochmal versuchen
    .help = Dieselben Minen noch einmal spielen. Das zählt als Spiel mit Hilfe.
action-undo = Zurücknehmen
    .help = Zum eben verlassenen Spiel zurückkehren. Oder den Zug auf die Mine zurücknehmen; das zählt als Hilfe.
action-pause = Pause
    .help = Die Uhr anhalten und das Spielfeld verdecken.
action-show-mines = Minen zeigen
    .help = Zeigen, wo die Minen des verlorenen Spiels lagen.
action-summary = Auswertung...
    .help = Die Kennzahlen des eben beendeten Spiels.
action-times = Bestzeiten...
    .help = Bestzeiten und Statistik für jedes Spielfeld.
action-watch = Letztes Spiel ansehen
    .help = Das zuletzt beendete Spiel abspielen.
action-statistics = Statistik...
    .help = Diagramme all deiner Spiele auf einem Spielfeld: Zeiten, Tempo, Siege und Rekorde.
action-open-replay = Öffnen...
    .help = Eine Aufzeichnung von Pennant, Arbiter, Vienna Minesweeper, Clone oder Metasweeper ansehen.
action-next-mark = Analyse: nächste Stelle
    .help = Zum nächsten Raten, Zögern oder unnötigen Klick der Aufzeichnung oder deines letzten Spiels.
action-previous-mark = Analyse: vorige Stelle
    .help = Zurück zum Raten, Zögern oder unnötigen Klick vor diesem Augenblick.
action-next-guess = Analyse: nächstes Raten
    .help = Zum nächsten Raten, vorbei an Pausen und unnötigen Klicks.
action-side-panel = Seitenleiste...
    .help = Messwerte wählen, die beim Spielen neben dem Spielfeld stehen.
action-copy-code = Code kopieren
    .help = Eine Textzeile kopieren, mit der andere dieses Spielfeld spielen können.
action-copy-spoilers = Für Discord kopieren
    .help = Dieses Spielfeld als Spoiler kopieren, die sich direkt in einer Discord-Nachricht spielen lassen.
action-paste-code = Spielfeld einfügen
    .help = Das Spielfeld aus der Zwischenablage spielen: ein Code oder ein Feld aus Tathams Mines, puzz.link, Discord oder MBF.
action-options = Optionen...
    .help = Steuerung, Verteilung, Fenster, Spieler und Farben.
action-exit = Beenden
    .help = Das Fenster schließen. Ein laufendes Spiel bleibt erhalten.
action-explain = Erklären
    .help = Hebt die Hinweise für den kleinsten nächsten Schritt hervor. Jeder weitere Druck verrät mehr. Das zählt als Spiel mit Hilfe.
action-ask = Nach einem Feld fragen
    .help = Klicke ein Feld an, um zu sehen, warum es sicher ist oder wie es eine Mine sein könnte. Das zählt als Spiel mit Hilfe.
action-autoplay = Beim Spielen zusehen
    .help = Pennant spielt von hier an weiter und sagt, warum es wo rät. Das zählt als Spiel mit Hilfe.
action-odds = Chancen
    .help = Für jedes Feld zeigen, wie wahrscheinlich eine Mine ist. Das zählt als Spiel mit Hilfe.
action-hint = Joker (noch { $hints })
    .help = Das nächste angeklickte Feld wird geöffnet, wenn es sicher ist, sonst markiert. Je 50 Minen gibt es einen Joker; die Zeit zählt trotzdem.
action-pencil = Stift
    .help = Farbige Notizen auf Felder setzen. Sie werden mit dem Spiel gespeichert und zählen nicht als Hilfe.
action-what-if = Was wäre, wenn
    .help = Eine Idee mit Probezeichen ausprobieren. Ein Hinweis, den sie verletzen, wird rot. Das zählt nicht als Hilfe.
action-sweep = Alles automatisch
    .help = Alles öffnen und markieren, was einzelne Zahlen entscheiden; deine Fahnen gelten dabei. Das zählt als Spiel mit Hilfe.
action-switch-mode = Modus wechseln
    .help = Zwischen Suchen und Markieren wechseln.
action-combine = Kombinieren
    .help = Solange dies an ist, kommt eine gewählte Regel hinzu oder fällt weg.
action-zoom-in = Vergrößern
    .help = Die Felder größer zeigen.
action-zoom-out = Verkleinern
    .help = Die Felder kleiner zeigen.
action-volume = Lautstärke...
    .help = Einstellen, wie laut das Spiel ist.
action-keys = Anleitung...
    .help = Das Ziel, die Maus und die Tasten.
action-about = Über Pennant...
    .help = Version und Lizenz.
like-pennant = Pennant
    .help = Pennants eigene Optionen, Stufen, Tasten und Aussehen.
level-puzzles = Rätsel
    .help = Kleine, dichte Spielfelder, die mit einigen offenen Feldern beginnen und keinen ersten Klick haben.
level-reasoning-any = Beliebig knifflig
    .help = Die Spielfelder nehmen, wie sie kommen.
level-reasoning-easy = Leicht zu lösen
    .help = Ein einzelner Hinweis genügt immer.
level-reasoning-medium = Mittelschwer zu lösen
    .help = Irgendwann sind zwei Hinweise zugleich nötig.
level-reasoning-hard = Schwer zu lösen
    .help = Irgendwann sind drei oder vier Hinweise zugleich nötig.
level-reasoning-hardest = Sehr schwer zu lösen
    .help = Irgendwann sind fünf oder mehr Hinweise zugleich nötig.
custom-board = Eigenes...
    .help = Größe und Minenzahl frei wählen.
by-theme = Wie im Thema
    .help = Jedes Thema bringt seine eigene Wahl mit.
open-folder = Meinen Ordner öffnen
    .help = Was du in diesem Ordner speicherst, erscheint sofort in diesem Menü.
help-too-long = (Diese Hilfe ist zu lang.)
key-ctrl = Strg
key-tab = Tab
key-esc = Esc

## Keys, mice and screens

action-change-keys = Tasten...
    .help = Eigene Tasten für den Cursor und jeden Befehl wählen.
action-menu = Menüs öffnen
    .help = Das Menü Spiel öffnen. Die Pfeiltasten führen dann zu den anderen.
action-full-screen = Vollbild
    .help = Den Bildschirm füllen oder zum Fenster zurückkehren.
no-such-level = Eine Stufe mit dieser Nummer gibt es nicht. Das Menü zeigt alle.
title-bind = Tasten
bind-board = Spielfeld
    .help = Eine andere Gruppe von Befehlen zeigen.
bind-levels = Stufen
bind-choose = Einen Befehl wählen, um ihm eine Taste zu geben.
bind-press = Taste drücken...
bind-how = Die Rücktaste nimmt ihm alle Tasten, Esc bricht ab.
bind-taken = { $key } bedeutet nicht mehr: { $command }
bind-reset = Übliche Tasten
    .help = Jedem Befehl wieder seine üblichen Tasten geben.
control-left = Cursor nach links
    .help = Den Cursor ein Feld nach links setzen. In einer Aufzeichnung zurückspulen.
control-right = Cursor nach rechts
    .help = Den Cursor ein Feld nach rechts setzen. In einer Aufzeichnung vorspulen.
control-up = Cursor nach oben
    .help = Den Cursor ein Feld nach oben setzen. Eine Aufzeichnung schneller abspielen.
control-down = Cursor nach unten
    .help = Den Cursor ein Feld nach unten setzen. Eine Aufzeichnung langsamer abspielen.
control-row-start = Anfang der Zeile
    .help = Den Cursor an den linken Rand setzen. In einer Aufzeichnung zum Anfang gehen.
control-row-end = Ende der Zeile
    .help = Den Cursor an den rechten Rand setzen. In einer Aufzeichnung zum Ende gehen.
control-page-up = Eine Seite nach oben
    .help = Den Cursor um so viele Zeilen nach oben setzen, wie zu sehen sind.
control-page-down = Eine Seite nach unten
    .help = Den Cursor um so viele Zeilen nach unten setzen, wie zu sehen sind.
control-open = Aufdecken
    .help = Das Feld am Cursor aufdecken, oder das unter dem Zeiger, wenn zuletzt die Maus benutzt wurde.
control-flag = Flagge setzen
    .help = Das Feld am Cursor markieren, oder das unter dem Zeiger, wenn zuletzt die Maus benutzt wurde.
control-dismiss = Verwerfen
    .help = Das Mischen abbrechen oder eine Meldung oder Erklärung wegnehmen.
control-level = Stufe { $number }
    .help = Ein Spiel mit diesem Eintrag des Stufenmenüs beginnen.
key-left = Links
key-right = Rechts
key-up = Auf
key-down = Ab
key-home = Pos1
key-end = Ende
key-pageup = Bild auf
key-pagedown = Bild ab
key-space = Leertaste
key-enter = Eingabe
key-backtab = Umschalt+Tab
key-backspace = Rücktaste
setting-swap_buttons = Maustasten auf dem Spielfeld tauschen
    .help = Die linke Taste setzt Flaggen, die rechte deckt auf. In Menüs bleibt es die linke.
setting-long_press = Langes Drücken setzt eine Flagge
    .help = Die Taste kurz auf einem verdeckten Feld halten, um es zu markieren, wie am Touchscreen.
ui_scale-auto = Wie der Desktop
setting-ui_scale = Größe von Menüs und Text
    .help = Das Vielfache der üblichen Größe, soweit der Bildschirm reicht.

## Importing a graphics set

action-import = Importieren...
    .help = Festlegen, welches Bild welche Kachel ist, in einem Bogen oder einem Satz aus einem anderen Spiel.
title-import = Grafiken importieren
title-import-set = { $set } importieren
import-which = Klicke auf den Satz, dessen Kacheln du wählen willst.
import-none = Lege einen Ordner mit Bildern oder einen Bogen mit Kacheln in deinen Grafikordner. Er erscheint dann hier.
import-unplayable = braucht deine Wahl
    .help = Das Spiel erkennt nicht, welches Bild welche Kachel ist. Klicke, um sie zu wählen.
import-in-doubt = spielbar, mit Warnungen
import-complete = spielbar
    .help = Jede Kachel hat ihr Bild. Klicke, um sie zu ändern.
import-folder = Meinen Ordner öffnen
    .help = Zeigt deinen Grafikordner im Dateimanager.
import-click = Klicke auf das Bild für { $tile }
import-covered = ein verdecktes Feld
import-flag = eine Flagge
import-mine = eine Mine
import-empty = ein offenes Feld ohne Zahl
import-clue = die Zahl { $number }
import-exploded = die explodierte Mine (optional)
import-wrong-flag = eine falsche Flagge (optional)
import-unsure = das Fragezeichen (optional)
import-pressed = ein gedrücktes Feld (optional)
import-tiles = Kacheln
    .help = Klicke auf eine Kachel, um ihr Bild zu wählen. Die blassen ergänzt das Spiel.
import-pictures = Bilder
    .help = Ein Klick gibt der markierten Kachel das Bild, ein zweiter nimmt es ihr. Mit Tasten: Links, Rechts, Leertaste.
import-source = Bilder aus
    .help = Jede Datei als eine Kachel, oder eine Datei als Bogen zerschnitten.
import-whole-files = ganzen Dateien
import-cell = Größe einer Kachel
    .help = In Pixeln, etwa 16 oder 16x24.
import-start = Erste Kachel bei
    .help = Ihr Abstand vom linken und oberen Rand des Bogens in Pixeln, etwa 2,40.
import-gap = Abstand der Kacheln
    .help = In Pixeln, waagerecht und senkrecht.
import-page = Seite
    .help = Es gibt mehr Bilder, als auf einmal passen.
import-save = Speichern
    .help = Schreibt die Wahl in die set.toml des Satzes und spielt mit ihm.

## Levels. Each word of a level's name is looked up by itself.

level-help = Ein Spielfeld von { $size } mit { $mines } Minen.
level-beginner = Anfänger
level-intermediate = Fortgeschritten
level-expert = Profi
level-easy = Leicht
level-medium = Mittel
level-hard = Schwer
level-evil = Teuflisch
level-small = Klein
level-large = Groß
level-custom = Eigenes

## Das Menü der Regeln

rules-search = Tippen, um zu suchen
rules-none-found = Keine Regel enthält diese Wörter. Esc leert die Suche.
rules-click-to-play = Klicke, um nach dieser Regel zu spielen. Im Bild sieht die umrahmte Zahl die hellen Felder.
rules-click-to-combine = Klicke, um diese Regel zu den geltenden hinzuzufügen oder sie wegzunehmen.
topic-nothing = Wie üblich
topic-board = Spielfelder
topic-play = Spielziele
topic-clues = Zahlen
topic-mines = Minen
topic-broken = Fehlerhaft

## Why two rules cannot be combined

conflict = { $rule } passt nicht zu { $other }.
conflict-too-many = Mehr Regeln lassen sich nicht kombinieren. Nimm zuerst eine weg.
conflict-tiling = Beide Regeln bestimmen die Form der Felder.
conflict-wrap = Beide Regeln bestimmen, ob die Ränder verbunden sind.
conflict-mask = Beide Regeln bestimmen den Umriss des Spielfelds.
conflict-dye = Beide Regeln bestimmen, welche Felder gefärbt sind.
conflict-neighbors = Beide Regeln bestimmen, welche Felder eine Zahl sieht.
conflict-clue = Beide Regeln bestimmen, was eine Zahl bedeutet.
conflict-clues = Beide Regeln haben mehrere Arten von Zahlen.
conflict-mine_kinds = Beide Regeln haben eigene Minenarten.
conflict-place = Beide Regeln legen die Minen selbst.

## Kampagnen und das Tagesrätsel

menu-campaigns = Kampagnen
    .help = Level, die jemand gebaut hat, der Reihe nach zu spielen. Erste Schritte lehrt das Spiel.
action-daily = Tagesrätsel
    .help = Das heutige Rätsel, für alle gleich. Die Regel wechselt täglich, und von Montag bis Sonntag wird es schwerer.
action-levels = Karte der Level
    .help = Die Level dieser Kampagne zeigen und eines wählen.
action-next-level = Nächstes Level
    .help = Zum nächsten Level gehen.
action-leave = Zurück zum freien Spiel
    .help = Zurück zum freien Spiel. Was du gelöst hast, bleibt gespeichert.
action-copy-result = Ergebnis kopieren
    .help = Eine Zeile mit deinem heutigen Ergebnis kopieren. Sie verrät nichts.
tool-levels = Karte
tool-next-level = Weiter
tool-leave = Ende
tool-copy-result = Ergebnis
offer = Neu hier? Erste Schritte
    .help = Zwanzig kleine Lektionen. Sie stehen auch im Menü { menu-level }.
caption-level = { $number }/{ $levels } { $name }
caption-daily = { $date }, { $grade }, Serie { $streak }
caption-trial = Dein Level im Test
in-level-welcome = Öffne alle sicheren Zellen. Ein Fehler beendet das Spiel nicht.
in-level-mine = Das war eine Mine. Sie bleibt sichtbar, und du kannst weiterspielen.
in-level-guess = Das war geraten: Dort hätte eine Mine liegen können. Es zählt als Fehler, und du kannst weiterspielen.
in-level-unjudged = Das hätte eine Mine getroffen. Ob du es wissen konntest, ist offen, also zählt es nicht als Fehler.
in-level-won = Gelöst in { $time }, { $result }.
in-level-won-next = Mit Weiter oder dem Gesicht geht es voran.
in-level-won-last = Das war das letzte Level.
in-level-won-all = Du hast alle Level gelöst!
score = { $mistakes ->
        [0] ohne Fehler
       *[other] { $mistakes } Fehler
    }, { $helped ->
        [0] ohne Hilfe
       *[other] mit Hilfe
    }
daily-result = Pennant-Tagesrätsel { $date } ({ $rule }, { $grade }): { $time }, { $result }. Serie: { $streak }
daily-dealing = Das heutige Rätsel entsteht...
daily-done = Dieses Rätsel hast du schon gelöst, und jenes Ergebnis gilt.
result-copied = Dein Ergebnis liegt in der Zwischenablage.
not-in-a-campaign = Dies ist kein Level einer Kampagne. Wähle eine im Menü { menu-level }.
not-in-a-level = Du bist schon im freien Spiel.
no-result = Ein Ergebnis gibt es, sobald du das Tagesrätsel gelöst hast.
map-tally = Gelöst: { $solved } von { $levels }. Ohne Fehler und Hilfe: { $flawless }.
medal-none = noch nicht gelöst.
medal-solved = gelöst.
medal-flawless = ohne Fehler und Hilfe gelöst.
button-play = Spielen
    .help = Das markierte Level spielen.
button-page-back = Zurück
    .help = Die Level davor zeigen.
button-page-on = Weiter
    .help = Die Level danach zeigen.

## Der Level-Editor

action-editor = Level-Editor
    .help = Ein eigenes Level zeichnen, mit jeder Regel. Er öffnet deine letzte Arbeit.
action-redo = Wiederholen
    .help = Die zurückgenommene Änderung wieder ausführen.
action-shape-level = Spielfeld des Levels
    .help = Die Größe ändern oder ein anderes Level beginnen.
action-make-fair = Fair machen
    .help = Möglichst wenige Zellen öffnen, sodass das Level kein Raten braucht.
action-make-harder = Schwerer machen
    .help = Jede offene Zelle, sichtbare Mine und Zahl entfernen, die das Level entbehren kann.
action-try-level = Level testen
    .help = Das Level so spielen, wie es jetzt ist.
action-save-level = Level speichern
    .help = Das Level in einer deiner Kampagnen oder in einer neuen speichern.
action-close-editor = Editor schließen
    .help = Zurück zum Spiel. Deine Arbeit bleibt erhalten.
tool-editor = Zurück zum Editor
    .help = An diesem Level weiterzeichnen.
tool-undo = Zurück
    .help = Die letzte Änderung zurücknehmen.
tool-redo = Vor
tool-shape-level = Feld...
tool-make-fair = Fair machen
tool-make-harder = Schwerer machen
tool-try-level = Testen
tool-save-level = Speichern...
tool-copy-code = Code kopieren
tool-close-editor = Schließen
brush-mine = Mine
    .help = Klicken oder ziehen legt Minen oder entfernt sie.
brush-given = Offen
    .help = Klicken oder ziehen wählt die anfangs offenen Zellen.
brush-clueless = Ohne Zahl
    .help = Klicken oder ziehen wählt sichere Zellen ohne Zahl.
brush-shown = Sichtbare Mine
    .help = Klicken oder ziehen legt anfangs sichtbare Minen.
brush-hole = Loch
    .help = Klicken oder ziehen entfernt Zellen oder setzt sie ein.
editor-keys = Hier wählen die Zifferntasten den Pinsel, die Pfeile bewegen, die Leertaste malt und Enter radiert.
verdict-pending = ...
verdict-working = In Arbeit...
    .help = Esc bricht ab.
verdict-no-mines = Noch keine Minen
    .help = Die rechte Taste radiert. Das Menü { menu-rules } ändert die Regel.
verdict-unlawful = Nicht regelgerecht
verdict-no-start = Regelgerecht, aber keine Zelle ist offen
    .help = Ein Level beginnt mit offenen Zellen: Male welche oder drücke Fair machen.
verdict-stuck = Regelgerecht, braucht aber Raten bei { $cells } Zellen
    .help = Die umrahmten Zellen sind nicht beweisbar. Fair machen behebt das.
verdict-unproved = Regelgerecht, aber unklar bei { $cells } Zellen
    .help = Bei den umrahmten Zellen gab der Löser auf. Fair machen behebt das.
verdict-all-open = Es bleibt nichts zu lösen
    .help = Alle sicheren Zellen sind von Anfang an offen. Versuche Schwerer machen.
verdict-unrated = Regelgerecht und lösbar, aber zu schwer zum Messen
verdict-fair = Regelgerecht, lösbar: { $grade }, Tiefe { $depth ->
        [5] 5+
       *[other] { $depth }
    }, { $stalls ->
        [one] 1 Hürde
       *[other] { $stalls } Hürden
    }
    .help = Dunkle Zellen beginnen verdeckt. Die Tiefe zählt die zugleich nötigen Hinweise.
made-fair = { $count ->
        [0] Das Level ist schon fair.
        [one] Eine Zelle mehr ist offen, und das Level braucht kein Raten.
       *[other] { $count } Zellen mehr sind offen, und das Level braucht kein Raten.
    }
made-fair-in-part = Vielleicht genügen weniger: Die Zeit reichte nicht für alle Versuche.
made-harder = { $count ->
        [0] Das Level kann nichts entbehren.
        [one] Ein Hinweis ist fort, und das Level braucht weiter kein Raten.
       *[other] { $count } Hinweise sind fort, und das Level braucht weiter kein Raten.
    }
made-harder-in-part = Drücke noch einmal, um den Rest zu versuchen.
editor-saved = Als "{ $name }" in der Kampagne { $campaign } gespeichert. Sie steht im Menü { menu-level }.
not-in-the-editor = Das gilt für ein Spiel. Schließe zuerst den Editor.
only-in-the-editor = Das gilt für den Level-Editor im Menü { menu-level }.
nothing-to-undo = Es gibt nichts zurückzunehmen.
nothing-to-redo = Es gibt nichts zu wiederholen.
not-fair-yet = Das Level braucht Raten. Mache es zuerst fair.
not-playable = Das Level braucht zuerst Minen, die der Regel folgen.
title-level-shape = Spielfeld des Levels
editor-width = Spalten
    .help = Von 2 bis 50. Was oben links liegt, bleibt erhalten.
editor-height = Zeilen
    .help = Von 2 bis 50. Was oben links liegt, bleibt erhalten.
editor-clear = Ein neues, leeres Level beginnen
    .help = Zurück holt dieses Level wieder.
editor-rule = Das Menü { menu-rules } ändert die Regel des Levels.
editor-other-drafts = Jedes Fenster hat seinen eigenen Entwurf.
button-other-draft = Anderen Entwurf öffnen
    .help = Das Level bearbeiten, das ein anderes Fenster hinterlassen hat. Dieses bleibt erhalten und kommt wieder an die Reihe.
button-take-board = Feld des Spiels nehmen
    .help = Das Feld bearbeiten, das du gespielt hast. Läuft das Spiel noch, zählt das als Hilfe.
title-save-level = Level speichern
editor-campaign = Kampagne
    .help = Eine deiner eigenen Kampagnen oder eine neue.
new-campaign = Neue Kampagne
    .help = Wie die neue Kampagne heißt.
my-levels = Meine Level
editor-name = Name des Levels
    .help = Bleibt er leer, heißt das Level nach seiner Nummer.
editor-says = Was es sagt
    .help = Ein Satz, der über dem Spielfeld steht. Er darf leer sein.
editor-replaces = "{ $name }" ersetzen
    .help = Ausgeschaltet kommt das Level ans Ende der Kampagne.
button-save-level = Speichern
    .help = Das Level in die Datei der Kampagne schreiben. Ihre Kommentare bleiben erhalten.

## Around the board

mode-search = Suchen
mode-flag = Fahne
to-beat = Zielzeit
top-strip = { $percent }% geschafft, { $time } s
title-sweeping = Pennant: markiere, { $percent }%
dealing = Verteile... (Esc bricht ab)
curtain-paused = Pause
    .help = Hier klicken oder P drücken, um weiterzuspielen.
curtain-waiting = Bereit
    .help = Zum Start die Eingabetaste drücken.
spot-banner = Zum Ausblenden klicken oder Esc drücken.
spot-counter = Die Minen abzüglich deiner Fahnen.
spot-row-total = Diese Zeile enthält { $mines } { $mines ->
    [one] Mine
   *[other] Minen
}.
spot-column-total = Diese Spalte enthält { $mines } { $mines ->
    [one] Mine
   *[other] Minen
}.
spot-region-total = Dieses Gebiet enthält { $mines } { $mines ->
    [one] Mine
   *[other] Minen
}.
spot-total-to-come = Die Summen erscheinen mit deinem ersten Klick.
spot-total-left-out = Dieses Spielfeld kommt ohne diese Summe aus.
spot-kinds = Die Minen jeder Art abzüglich deiner Fahnen dieser Art. Markiere ein Feld erneut für die nächste Art; die Fahne zeigt die Zahl in Klammern.
kind-left = { $name } [{ $sign }]: { $left }
spot-mode = Was die linke Taste tut. Die rechte Taste schaltet um.
spot-face = Für ein neues Spiel klicken.
spot-to-beat = Die Zeit, die du für einen Platz in der Tabelle unterbieten musst.
spot-clock = Sekunden seit dem ersten geöffneten Feld.
spot-top-strip = Wie viel des Spielfelds offen ist. Läuft kein Spiel, startet ein Klick ein neues.
spot-map = Das ist eine Karte des ganzen Spielfelds. Klicke oder ziehe, um dorthin zu gehen. Das Spielfeld lässt sich auch an einem offenen Feld ziehen.
spot-scroll-bar = Ziehen, um den Rest des Spielfelds zu sehen. Auch das Mausrad blättert.
spot-replay-run = Die Aufzeichnung abspielen oder anhalten (Leertaste).
spot-replay-speed = Das Tempo ändern (Pfeil hoch, runter).
spot-replay-scrub = Zu jedem Augenblick ziehen (Links, Rechts). Dreieck: unnötig geraten, Quadrat: notgedrungen, Balken: Pause, Strich: unnötiger Klick.
spot-replay-close = Zurück zum eigenen Spiel (Esc).
welcome = Klicke zum Beginnen auf ein Feld.
menu-quick = Schnellmenü
    .help = Die häufigsten Befehle und Schalter.
welcome-puzzle = Beginne bei den offenen Feldern. Ein Strich ist ein sicheres Feld ohne Hinweis. Die Uhr läuft ab deinem ersten Zug.
welcome-any = Der erste Klick kann eine Mine treffen.
welcome-corners = Die Ecken sind sicher.
welcome-help = F1 erklärt das Spiel.
spot-fault = Dieser Hinweis bleibt, bis die Datei berichtigt ist oder du eine andere wählst.
code-copied-early = Das Spielfeld ist in der Zwischenablage. Das verrät die Minen, daher zählt das Spiel als unterstützt.
after-a-mine = { $explain } zeigt, ob du es hättest wissen können, { $undo } nimmt den Zug zurück, und { $restart } beginnt ein neues Spiel.
after-a-loss = { $restart } beginnt ein neues Spiel, und { $summary } zeigt die Zusammenfassung.
after-a-win = { $summary } erklärt die Zahlen.
outcome-record = Das ist ein neuer erster Platz!
not-in-a-replay = Eine Aufzeichnung lässt sich nicht ändern; Esc führt zurück zum Spiel.
not-dealt = Die Minen werden erst beim ersten Klick gelegt.
no-mine-hit = Zurücknehmen lässt sich nur ein Zug auf eine Mine oder das Verlassen eines Spiels, bis das nächste beginnt.
welcome-way-back = { $undo } holt das verlassene Spiel zurück.
game-is-over = Dieses Spiel ist vorbei.
game-is-paused = Das Spiel ist angehalten.
not-begun = Das Spiel hat noch nicht begonnen: Öffne zuerst ein Feld.
too-few-mines-for-hints = Unter 50 Minen gibt es keine Tipps, aber Erklären geht immer.
no-hints-left = Alle Tipps sind verbraucht, aber Erklären geht immer.
not-lost = Das Spiel ist nicht verloren.
mines-are-shown = Die Minen sind schon zu sehen.
not-over = Die Zusammenfassung gibt es erst nach dem Spiel.
no-last-game = Es wurde noch kein Spiel beendet.
no-modes = Schalte zuerst in den Optionen den Such- und Fahnenmodus ein.
nothing-to-sweep = Keine einzelne Zahl entscheidet gerade ein Feld, also gibt es nichts zu markieren.
no-such-level = Eine Stufe mit dieser Nummer gibt es nicht. Das Menü zeigt alle.
no-such-key = Diese Taste tut hier nichts. F1 zeigt die Tasten.
ask-armed = Klicke ein Feld an, um zu erfahren, ob es eine Mine sein kann oder was sein Hinweis bedeutet. Esc bricht ab.
hint-armed = Klicke ein Feld an: Ist es sicher, wird es geöffnet, sonst markiert. Esc bricht ab.
code-copied = Der Code des Spielfelds liegt in der Zwischenablage.
spoilers-copied = Das Spielfeld liegt als Discord-Spoiler in der Zwischenablage.
spoilers-next = Nachricht { $number } von { $count } liegt in der Zwischenablage. Für die nächste noch einmal „Für Discord kopieren“ wählen.
spoilers-last = Nachricht { $number } von { $count }, die letzte, liegt in der Zwischenablage.
spoilers-early = Das Spiel zählt als unterstützt.
spoilers-too-large = Discord kann dieses Spielfeld nicht zeigen. Schon eine Zeile hätte mehr als die 99 Spoiler oder 2000 Zeichen einer Nachricht.
no-spoilers = Discord kann dieses Spielfeld nicht zeigen. Es braucht quadratische Zellen und Zahlen von 0 bis 10.
rule-edited = Die Regel wurde geändert. Dieses Spiel behält die alte und zählt als Spiel mit Hilfe.
nearest-grade = { $grade ->
        [easy] Es fand sich kein Spielfeld dieser Schwierigkeit. Dieses ist leicht.
        [medium] Es fand sich kein Spielfeld dieser Schwierigkeit. Dieses ist mittelschwer.
        [hard] Es fand sich kein Spielfeld dieser Schwierigkeit. Dieses ist schwer.
        [hardest] Es fand sich kein Spielfeld dieser Schwierigkeit. Dieses ist sehr schwer.
       *[any] Es fand sich kein Spielfeld dieser Schwierigkeit. Wie schwer dieses ist, ist unbekannt.
    }
grade-sees-all = Diese Regel verbirgt Hinweise. Das Spielfeld kann daher schwerer sein als verlangt.
labels-are-no-counts = Unter dieser Regel nennt ein Hinweis nicht die Zahl seiner Minen.
pencil-in-hand = Du hältst den { $color ->
        [orange] orangen
        [blue] blauen
       *[pink] rosa
    } Stift. Ein Klick setzt oder löscht eine Notiz. { $key } nimmt die nächste Farbe, Esc legt den Stift weg.
what-if-in-use = Was wäre, wenn? Links nimmt ein Feld als sicher an, rechts als Mine. Ein verletzter Hinweis wird rot. { $key } verwirft alle Probezeichen.
may-need-a-guess = Dieses Spielfeld wird zufällig gelegt; hier kann Raten nötig sein.
title-no-deal = Kein Spielfeld gefunden
no-deal = Pennant hat aufgegeben: { $cause }.
button-deal-at-random = Zufällig
    .help = Dieses Spielfeld zufällig legen, sodass Raten nötig sein kann. Deine Einstellungen bleiben.
button-smaller-board = Kleiner
    .help = Ein kleineres Spielfeld oder weniger Minen wählen.
guess-punished = Ein anderes Feld war beweisbar sicher, dieses nicht. Darum war es eine Mine.
guess-undecided = Dieser Rateversuch ließ sich nicht rechtzeitig beurteilen, also entschied das Glück.
working-out-clues = Die Zahlen werden ausgewertet... Esc bricht ab.
guess-mines-are-told = Diese Regel hat verraten, wo Minen liegen. Sie blieben also liegen, und das Glück entschied.
odds-exact = Die Chance auf eine Mine je Feld, in Prozent. Die Werte sind exakt.
odds-estimated = Die Chance auf eine Mine je Feld, in Prozent. Die Werte sind geschätzt.
odds-hidden = Die Chance auf eine Mine je Feld, in Prozent, ohne die Zahlen, die die Regel verbirgt.

## Explanations

advice-safe = Das Feld mit dem Ring ist sicher:
advice-mine = Das Feld mit dem Kreuz ist eine Mine:
advice-wrong-flag = Die Fahne mit dem Ring ist falsch:
advice-was-safe = Das Feld mit dem Ring war beweisbar sicher:
advice-was-mine = Das Feld mit dem Kreuz war beweisbar eine Mine:
advice-may-not-be-smallest = Vielleicht gibt es einen einfacheren Schritt.
advice-premises = Hier { $parts ->
    [one] hilft
   *[other] helfen
} { $evidence }.
advice-law-cells = Das Gesetz gilt für die umrahmten Felder.
advice-leans = Punkte zeigen schon bewiesene Minen.
advice-leans-on-safe = Kleine Ringe zeigen beweisbar sichere Felder.
advice-next-premises = ({ $key }: wie)
advice-next-verdict = ({ $key }: was folgt)
advice-next-argument = ({ $key }: Schritt für Schritt)
advice-next-line = ({ $key }: weiter)
advice-is-safe = A ist beweisbar sicher: Keine Verteilung mit einer Mine dort passt.
advice-is-mine = A ist beweisbar eine Mine.
advice-may-be-mine = A ist nicht als sicher bewiesen.
advice-may-be-mine-hidden = Die sichtbaren Zahlen beweisen nicht, dass A sicher ist, eine verborgene vielleicht schon.
advice-layout = Die kleinen Minen zeigen eine Verteilung, die zu allem Sichtbaren passt und bei A eine Mine hat.
advice-layout-after-loss = Die kleinen Minen zeigen eine Verteilung, die zu allem Gesehenen und zur getroffenen Mine passt.
advice-hit-proved-mine = Dieses Feld war beweisbar eine Mine.
advice-was-needless = Raten war nicht nötig: Ein Feld war beweisbar sicher.
advice-clue = Hier bedeutet { $label }: { $meaning }.
advice-plain-clue = Der Hinweis { $label } bedeutet genau das, was die Regel über dem Spielfeld sagt.
advice-clueless = Dieses Feld ist sicher und hat keinen Hinweis. Es sagt nichts über die Felder ringsum.
advice-veiled = Dieses Feld ist sicher. Die Regel verbirgt gerade seinen Hinweis, daher nutzt „Erklären“ ihn nicht.
advice-shown-mine = Dieses Feld ist eine Mine.
advice-guess = Hier lässt sich nichts mehr beweisen.
advice-hidden = Die sichtbaren Zahlen beweisen nichts mehr, aber die Regel verbirgt weitere. Versuche, sie zu sehen, bevor du rätst.
advice-best-guess = Hier lässt sich nichts mehr beweisen. Am besten rätst du bei A, mit { $odds }% Risiko.
guess-wins-most = Kein anderer Weg gewinnt öfter.
guess-unavoidable = Kein späterer Hinweis kann das Raten hier ersparen.
guess-leads-on = Zusammen mit dem nächsten Zug schneidet das am besten ab.
guess-safest = Kein Feld ist sicherer.
guess-seems-safest = Kein Feld scheint sicherer, doch das Risiko ist geschätzt.
guess-safer = Das sicherste Feld hat { $odds }%.
autoplay-is-on = Pennant spielt. Klicke ein Feld an, um zu übernehmen.
autoplay-guess = Pennant muss raten, mit { $odds }% Risiko.
autoplay-guess-hidden = Pennant rät, da es die Zahlen, die die Regel verbirgt, nicht zu sehen bekommt.
autoplay-stopped = Pennant spielt nicht mehr. Du bist am Zug.
autoplay-stuck = Pennant findet keinen Zug, der weiterführt. Du bist am Zug.
advice-was-guess = Kein Feld war beweisbar sicher. Raten war hier unvermeidlich.
advice-was-hidden = Die sichtbaren Zahlen bewiesen kein sicheres Feld, eine verborgene vielleicht schon.
advice-unknown = Unbekannt: Diese Stellung ist für die erlaubten Schritte zu schwer.
line-is-mine = eine Mine
line-is-kind = von der Art „{ $name }“
line-is-not-kind = nicht von der Art „{ $name }“
line-kinds = die Arten wie markiert sind
line-is-safe = sicher
line-suppose = Angenommen, { $letter } ist { $state }.
line-suppose-too = Mehr folgt nicht direkt. Angenommen außerdem, { $letter } ist { $state }.
line-follows = Dann { $parts ->
    [one] zeigt { $evidence }
   *[other] zeigen { $evidence } zusammen
}, dass { $found }.
line-safe-cells = { $count ->
    [one] das Feld mit dem Ring sicher ist
   *[other] die { $count } Felder mit Ring sicher sind
}
line-mines = { $count ->
    [one] das Feld mit dem Kreuz eine Mine ist
   *[other] die { $count } Felder mit Kreuz Minen sind
}
line-broken = { $miss ->
    [few] Dann aber { $parts ->
        [one] lässt
       *[other] lassen
    } { $evidence } nur für { $bound } der fehlenden Minen Platz, nicht für { $left }.
    [many] Dann aber { $parts ->
        [one] braucht
       *[other] brauchen
    } { $evidence } mindestens { $bound } der fehlenden Minen, und deren Zahl ist { $left }.
   *[none] { line-unmet }
}
line-unmet = { $parts ->
    [one] Dann aber ist { $evidence } nicht erfüllbar.
   *[other] Dann aber sind { $evidence } nicht zugleich erfüllbar.
}
line-rules-out = { line-broken } Also muss { $letter } hier { $state } sein.
line-fails = { line-broken } Also ist { $letter } { $state }.
evidence-clues = { $count ->
    [one] der Hinweis { $labels }
   *[other] die Hinweise { $labels }
}
evidence-many-clues = { $count } Hinweise
evidence-law = das Gesetz „{ $says }“{ $places ->
    [0] { "" }
    [1] { "" }
   *[other] { " " }(an { $places } Stellen)
}
evidence-rows = { $count ->
    [one] die Zeilensumme { $mines }
   *[other] die Zeilensummen { $mines }
}
evidence-columns = { $count ->
    [one] die Spaltensumme { $mines }
   *[other] die Spaltensummen { $mines }
}
evidence-regions = { $count ->
    [one] die Gebietssumme { $mines }
   *[other] die Gebietssummen { $mines }
}
evidence-many-totals = { $count } Summen
evidence-kind = die Anzahl { $mines } der Art „{ $name }“
evidence-total = die Gesamtzahl von { $mines } { $mines ->
    [one] Mine
   *[other] Minen
}
evidence-rest = { evidence-total } ({ $left ->
    [0] keine mehr
   *[other] noch { $left }
} zu finden)
means-count = { $count ->
    [0] keine Mine
    [one] genau 1 Mine
   *[other] genau { $count } Minen
}
means-counts = { $counts } { $most ->
    [one] Mine
   *[other] Minen
}
means-range = { $least } bis { $most } Minen
means-steps = { $least }, { $next }, ... oder { $most } Minen
means-some-of-range = bestimmte Anzahlen von { $least } bis { $most } Minen
means-in-places = { $counts }, an bestimmten Stellen
reason-safe = { $parts ->
    [one] { $evidence } lässt dort keine Mine zu.
   *[other] { $evidence } lassen zusammen dort keine Mine zu.
}
reason-kind = { $parts ->
    [one] { $evidence } verlangt dort die Art „{ $name }“.
   *[other] { $evidence } verlangen zusammen dort die Art „{ $name }“.
}
reason-not-kind = { $parts ->
    [one] { $evidence } schließt dort die Art „{ $name }“ aus.
   *[other] { $evidence } schließen zusammen dort die Art „{ $name }“ aus.
}
reason-mine = { $parts ->
    [one] { $evidence } verlangt dort eine Mine.
   *[other] { $evidence } verlangen zusammen dort eine Mine.
}

## The end of a game

outcome-won = Gewonnen in { $time } s.
outcome-lost = Verloren nach { $time } s.
outcome-assisted = (Mit Hilfe.)
measure-bbbv = 3BV
    .help = Die wenigsten Klicks, die dieses Spielfeld ohne Akkorde lösen.
measure-speed = 3BV/s
    .help = Die gelösten 3BV je Sekunde.
measure-clicks = Klicks
    .help = Jeder Klick auf das Spielfeld, ob nützlich oder nicht.
measure-efficiency = Effizienz
    .help = Die gelösten 3BV je Klick.
measure-openings = Öffnungen
    .help = Die leeren Flächen, die sich je mit einem Klick öffnen.
measure-islands = Inseln
    .help = Die Gruppen von Hinweisen, die an keine Öffnung grenzen.
measure-zini = ZiNi
    .help = Etwa so viele Klicks braucht das Spielfeld mit Fahnen und Akkorden.
measure-grade = Anspruch
    .help = Wie viele Hinweise das Spielfeld zugleich verlangt: einen, zwei, drei oder vier, oder mehr.
review-waiting = Das Spiel wird analysiert...
review-nothing = Die Analyse fand kein Raten, keine lange Pause und keinen unnötigen Klick.
review-counts = Unnötig geraten: { $needless_guess }, notgedrungen: { $forced_guess }, lange Pausen: { $pause }, unnötige Klicks: { $wasted_click }.
review-keys = { $next } und { $previous } springen von Stelle zu Stelle, { $guess } zum Raten.
review-no-guess = In diesem Spiel wurde nicht geraten.
review-comes-later = Ein Spiel wird analysiert, sobald es vorbei ist.
review-place = Stelle { $number } von { $count }.
review-needless = Unnötig geraten, mit { $odds }% Risiko: Ein anderes Feld war beweisbar sicher.
review-forced = Notgedrungen geraten, mit { $odds }% Risiko. Das sicherste Feld hatte { $best }%.
review-forced-best = Notgedrungen geraten, mit { $odds }% Risiko. Kein Feld war sicherer.
review-unjudged = Geraten, mit { $odds }% Risiko nach den gezeigten Zahlen. Eine verborgene hätte vielleicht ein sicheres Feld bewiesen.
review-estimate = Das Risiko ist geschätzt.
review-pause = Eine Pause von { $time } s, obwohl ein Feld beweisbar sicher war.
review-pause-no-step = Eine Pause von { $time } s, in der kein Feld beweisbar sicher war.
review-pause-hidden = Eine Pause von { $time } s, in der höchstens eine verborgene Zahl ein sicheres Feld bewiesen hätte.
review-no_effect = Ein unnötiger Klick: Er hat nichts verändert.
review-off_the_board = Ein unnötiger Klick: Er ging am Spielfeld vorbei.
review-wrong_flag = Ein unnötiger Klick: Er setzte eine Fahne auf ein sicheres Feld.
review-changed_mark = Ein unnötiger Klick: Er änderte nur eine frühere Markierung.
review-ring = Es trägt den Ring, seine Hinweise tragen Ecken.
review-corners = Es trägt Ecken.
summary-plain = Überblick
    .help = Wie viel Arbeit das Spielfeld war und wie schnell du sie erledigt hast.
summary-ranked = Ranglistenwerte
    .help = Die Werte, mit denen Ranglistenspieler ihre Spiele vergleichen.
metric-bbbv_solved = 3BV gelöst
    .help = Wie viele der Klicks, die das Spielfeld braucht, erledigt sind.
metric-bbbv_per_second = 3BV/s
    .help = Die gelösten 3BV je Sekunde.
metric-estimated_seconds = Zeit gesch.
    .help = So viele Sekunden bräuchte das ganze Spielfeld bei deinem Tempo.
metric-clicks = Klicks
    .help = Jeder Klick und jeder Akkord, ob nützlich oder nicht.
metric-left_clicks = Linksklicks
    .help = Die Klicks, die ein Feld öffnen sollten.
metric-right_clicks = Rechtsklicks
    .help = Die Klicks, die eine Markierung setzen oder entfernen sollten.
metric-chord_clicks = Akkorde
    .help = Jeder Akkord zählt als ein Klick, gleich mit welchen Tasten.
metric-ioe = IOE
    .help = Der Effizienzindex: die gelösten 3BV je Klick.
metric-thrp = ThrP
    .help = Durchsatz: die gelösten 3BV je Klick, der ein Feld öffnete oder eine Mine markierte.
metric-corr = Corr
    .help = Korrektheit: der Anteil der Klicks, die ein Feld öffneten oder eine Mine markierten.
metric-rqp = RQP
    .help = Die Zeit geteilt durch 3BV/s. Weniger ist besser.
metric-stnb = STNB
    .help = Ein Tempo, das sich zwischen 8x8 und den zwei größeren Stufen vergleichen lässt. Andere Spielfelder haben keins.
metric-path = Weg
    .help = Wie weit der Zeiger gewandert ist, in Pixeln eines Feldes von 16 Pixeln.
metric-no_flags = Ohne Fahnen
    .help = Ob das Spiel ganz ohne Fahnen gespielt wurde.
metric-yes = ja
metric-no = nein
grade-easy = leicht
grade-medium = mittel
grade-hard = schwer
grade-hardest = sehr schwer
grade-unknown = unbekannt
grade-guess = keiner, denn man muss raten

## Klänge und der eigene Ordner

page-sounds = Ton
    .help = Wie laut das Spiel ist, und ein Knopf, um jeden Klang zu hören.
setting-music_volume = Musik
    .help = Von 0 bis 100. Musik spielt, wenn das Klangpaket oder das Thema welche hat.
hear-heading = Drücke einen Knopf, um seinen Klang zu hören.
hear-file = In einem Paket heißt der Klang { $name }.
hear-silent = Dieses Paket hat dafür keinen Klang: Füge eine Datei wie { $name }.wav hinzu.
hear-start = Start
    .help = Ein neues Spiel beginnt.
hear-open = Öffnen
    .help = Ein Feld öffnet sich.
hear-cascade = Fläche
    .help = Eine ganze Fläche öffnet sich.
hear-flag = Flagge
    .help = Eine Flagge wird gesetzt.
hear-unflag = Flagge weg
    .help = Eine Flagge wird entfernt.
hear-chord = Nachbarn
    .help = Die Nachbarn einer Zahl öffnen sich zugleich.
hear-hint = Tipp
    .help = Ein Tipp wird benutzt.
hear-bomb = Mine
    .help = Du triffst eine Mine.
hear-win = Sieg
    .help = Du gewinnst.
hear-name = Bestzeit
    .help = Deine Zeit gehört zu den besten.
hear-hurry = Eile
    .help = Die Uhr erreicht die Bestzeit.
hear-useless = Zu spät
    .help = Die Uhr überschreitet die zweitbeste Zeit.
hear-tick = Ticken
    .help = Eine Sekunde vergeht.
open-home = Meinen Ordner öffnen
    .help = Er enthält deine Einstellungen, Zeiten und Plugins. Lege ein geladenes Zip in seinen Ordner mods.

## Dialogs

button-ok = OK
    .help = Die Änderungen übernehmen (Eingabetaste).
button-cancel = Abbrechen
    .help = Alles lassen, wie es war (Esc).
button-close = Schließen
    .help = Zurück zum Spiel (Esc).
button-start = Starten
    .help = Ein Spiel auf diesem Spielfeld beginnen (Eingabetaste).
button-abandon = Aufgeben
    .help = Dieses Spiel aufgeben. Es zählt als gespielt, aber nicht gewonnen.
button-keep-playing = Weiterspielen
    .help = Zurück zum Spiel (Esc).
button-save = Speichern
    .help = Die neuen Bestzeiten speichern.
button-retry = Nochmal
    .help = Dieselben Minen noch einmal spielen. Das zählt als Spiel mit Hilfe.
button-watch = Ansehen
    .help = Das zuletzt beendete Spiel abspielen.
title-new-game = Neues Spiel
title-options = Optionen
title-volume = Lautstärke
title-confirm = Bist du sicher?
title-name = Eine Bestzeit!
title-times = Bestzeiten
    .help = Jede Regel, Größe, Minenzahl, Art des Austeilens und Schwierigkeit hat ihre eigene Tabelle.
title-summary = Auswertung
title-keys = Anleitung
title-about = Über Pennant
confirm-abandon = Es läuft noch ein Spiel. Willst du es aufgeben?
statistics = Gespielt { $played }, gewonnen { $won }, Serie { $streak } (beste { $best }), im Mittel { $mean }
button-discard = Verwerfen
    .help = Ohne die neuen Bestzeiten beenden.
confirm-unsaved = Deine neuen Bestzeiten sind nicht gespeichert. Vor dem Beenden speichern?
title-greeting = Willkommen
greeting = Welcher Name soll neben deinen Bestzeiten stehen?
with-hints = ({ $hints ->
    [one] 1 Tipp
   *[other] { $hints } Tipps
})
times-not-kept = Diese Spielweise führt für dieses Spielfeld keine Bestzeiten.
button-review = Analyse
    .help = Das Raten, die längsten Pausen und die unnötigen Klicks dieses Spiels durchgehen.
title-side-panel = Seitenleiste
title-open = Aufzeichnung öffnen
open-name = Name oder Pfad
    .help = Ein Teil eines Namens engt die Liste ein. Auch ein ganzer Pfad geht. Enter öffnet.
open-row = Ein Klick oder Enter öffnet dies. Die neuesten Aufzeichnungen stehen oben.
open-page = Seite { $page } von { $pages }
    .help = Zum Rest dieses Ordners blättern.
button-my-games = Meine Spiele
    .help = Zu den Aufzeichnungen, die Pennant aufbewahrt hat.
button-unfinished = Offene
    .help = Zu den Spielen, die du nicht beendet hast. Öffne eines, um weiterzuspielen.
button-home = Zuhause
    .help = Zu deinem persönlichen Ordner.
button-open = Öffnen
    .help = Öffnen, was du eingegeben hast (Enter).
title-statistics = Statistik
    .help = Wähle das Spielfeld, dessen Spiele gezeigt werden.
plot-reading = Das Protokoll wird gelesen...
plot-totals = Gespielt { $played }, gewonnen { $won } ({ $rate }%)
plot-times = Zeit
    .help = Jeder Punkt ist ein Sieg, und die Linie ist das Mittel der Siege kurz davor.
plot-times-axes = Sekunden je Sieg, über die gespielten Spiele
plot-speeds = 3BV/s
    .help = Jeder Punkt ist das Tempo eines Sieges, und die Linie ist das Mittel der Siege kurz davor.
plot-speeds-axes = 3BV/s je Sieg, über die gespielten Spiele
plot-histogram = Histogramm
    .help = Wie oft deine Siege wie lange gedauert haben.
plot-histogram-axes = Zahl der Siege, nach ihren Sekunden
plot-win-rate = Siegquote
    .help = Bei jedem Spiel der Anteil der Spiele kurz davor, die du gewonnen hast.
plot-win-rate-axes = Zuletzt gewonnen in Prozent, über die gespielten Spiele
plot-records = Rekorde
    .help = Deine Bestzeit in Sekunden für jedes 3BV, bei dem du gewonnen hast.
plot-records-axes = Bestzeit in Sekunden, nach 3BV
plot-record = 3BV { $bbbv }: { $time } s, { $speed } 3BV/s, { $date }
    .help = Deine Bestzeit für jedes 3BV durchblättern.
plot-assisted = Auch Spiele mit Hilfe zählen
    .help = Die mit Rücknahme, Erklärung, Chancen oder Automatik und die auf bekanntem Spielfeld.
column-time = Zeit
    .help = Klicken oder die Eingabetaste drücken, um dieses Spiel anzusehen.
column-name = Name
column-date = Datum
last-game-won = Letztes Spiel: gewonnen in { $time } s auf { $board }.
last-game-lost = Letztes Spiel: verloren nach { $time } s auf { $board }.
keys-goal = Öffne jedes Feld ohne Mine. Im Bild stehen Fahnen auf den Minen, und die umrahmte Zahl sieht die hellen Felder.
keys-left = Linke Taste
    .help = Feld öffnen; auf einem Hinweis: Akkord
keys-right = Rechte Taste
    .help = Fahne setzen oder entfernen
keys-both = Beide oder mittlere
    .help = Akkord: öffnen, was laut Fahnen frei ist
keys-arrows = Pfeiltasten
    .help = Die Marke bewegen
keys-space = Leertaste
    .help = An der Marke öffnen oder Akkord
keys-enter = Eingabetaste
    .help = An der Marke eine Fahne setzen
keys-levels = 1, 2, 3
    .help = Ein Spiel dieser Stufe beginnen
keys-menu = F10
    .help = Die Menüs öffnen
keys-zoom = +, -, Strg+Mausrad
    .help = Vergrößern und verkleinern
keys-replay = In Aufzeichnungen
    .help = Leertaste: Pause; Pfeile: Stelle, Tempo
keys-rest = Alle übrigen Tasten stehen in den Menüs neben ihrem Eintrag.
about-what = Ein Minesweeper, der zugleich eine Retro-Sprite-Engine ist. Lege eigene Grafiken und Klänge dazu oder schreibe eine Regel oder ein Thema in Lua.
about-classics = Mit einem Gruß an Flag Day, Psion Minesweep, MineClone und Bang!
about-graphics = Verwendete Grafik: { $set } ({ $credit })
about-license = Freie Software unter der MIT- oder der Apache-2.0-Lizenz.

## Settings

page-controls = Steuerung
    .help = Was die Tasten tun.
page-board = Spielfeld
    .help = Wie Spielfelder verteilt und gezeigt werden.
page-window = Fenster
    .help = Größen und Aussehen.
page-player = Spieler
    .help = Name, Sprache und Bestzeiten.
page-colors = Farben
    .help = Eigene Farben anstelle derer des Themas.
setting-level = Stufe
    .help = Ein fertiges Spielfeld. Wer unten eine Zahl ändert, erhält ein eigenes.
setting-width = Spalten
    .help = Von 2 bis 1000.
setting-height = Zeilen
    .help = Von 2 bis 1000.
setting-mines_by = Minen angeben als
    .help = Eine Anzahl von Minen oder ein Anteil der Felder.
mines_by-number = Anzahl
mines_by-percent = Prozent
setting-mines = Minen
    .help = Mindestens eine und weniger als Felder.
setting-density = Dichte in Prozent
    .help = Der Anteil der Felder mit Mine. 20 ist etwa so schwer wie Profi.
setting-deal = Verteilung
    .help = Ein Spielfeld ohne Raten lässt sich vom ersten bis zum letzten Klick durch Nachdenken lösen. Ein Rätsel ist klein und dicht und hat keinen ersten Klick.
deal-no-guess = Ohne Raten
deal-random = Zufällig
deal-puzzle = Rätsel
setting-difficulty = Schwierigkeit
    .help = Wie viele Hinweise zugleich nötig sind: einer, zwei, drei oder vier, oder mehr.
difficulty-any = Beliebig
difficulty-easy = Leicht
difficulty-medium = Mittel
difficulty-hard = Schwer
difficulty-hardest = Am schwersten
setting-first_click = Erster Klick
    .help = Was der erste Klick sicher findet. Darf er eine Mine sein, ist die Verteilung zufällig.
first_click-any = Auch eine Mine
first_click-safe = Sicher
first_click-opening = Eine Öffnung
setting-guesses = Raten
    .help = Gnädig verzeiht das Raten, wenn kein Feld beweisbar sicher ist. Gerecht bestraft zudem unnötiges Raten. Ein laufendes Spiel bleibt, wie es ist.
guesses-luck = Glückssache
guesses-kind = Gnädig
guesses-fair = Gerecht
table-guesses-kind = Gnädiges Raten
table-guesses-fair = Gerechtes Raten
setting-safe_corners = Sichere Ecken
    .help = In den Ecken liegt keine Mine.
setting-safe_edges = Sichere Ränder
    .help = Am Rand liegt keine Mine, außer in den Ecken. Solche Spiele setzen keine Bestzeit.
setting-auto_open = Um leere Felder herum öffnen
    .help = Ein Feld ohne Mine ringsum öffnet seine Nachbarn.
setting-left_chord = Linksklick auf Hinweis als Akkord
    .help = Eine Taste genügt, um zu öffnen, was laut deinen Fahnen frei ist.
setting-unsure_marks = Fragezeichen
    .help = Ein zweiter Rechtsklick macht aus der Fahne ein Fragezeichen.
setting-automark = Automatisch markieren
    .help = Ein Klick auf einen Hinweis öffnet oder markiert, was er allein entscheidet. Das zählt als Spiel mit Hilfe.
setting-mode_buttons = Such- und Fahnenmodus
    .help = Die rechte Taste wechselt den Modus, die linke handelt.
setting-win_needs_flags = Sieg nur mit allen Fahnen
    .help = Alle sicheren Felder zu öffnen genügt nicht: Auch die Minen müssen markiert sein.
setting-confirm_restart = Vor dem Aufgeben nachfragen
    .help = Ein Neustart mitten im Spiel fragt erst nach.
setting-wait_for_start = Start mit der Eingabetaste
    .help = Das Spielfeld bleibt zuerst verdeckt; nach einem Spiel startet die Eingabetaste neu.
setting-right_click_restarts = Rechtsklick nach dem Ende startet neu
    .help = Auf dem Spielfeld, sobald ein Spiel gewonnen oder verloren ist.
setting-right_click_menu = Rechtsklick neben dem Feld öffnet ein Menü
    .help = Die häufigsten Befehle und Schalter kommen zum Zeiger.
setting-show_mines_at_end = Minen nach einer Niederlage zeigen
    .help = Ist dies aus, tut es „Minen zeigen“ im Menü „Spiel“ auf Wunsch.
setting-restart_on_loss = Nach einer Niederlage sofort neu beginnen
    .help = Das verlorene Spiel wird trotzdem protokolliert, und du kannst es ansehen und analysieren.
setting-fill_rate = Geöffnete Felder je Bild
    .help = Wie schnell sich eine Öffnung ausbreitet. 0 zeigt sie sofort. Du kannst dabei weiterspielen.
setting-flashing = Berührte Felder aufblitzen lassen
    .help = Sie leuchten kurz auf.
setting-sweep_indicator = Fortschritt der Automatik zeigen
    .help = „Alles automatisch“ breitet sich sichtbar aus, und der Fenstertitel nennt den Stand.
setting-dim_finished = Erledigte Hinweise abblenden
    .help = Ein Hinweis verblasst, sobald alles, was er sieht, offen oder markiert ist.
setting-mines_missing = Fehlende Minen zeigen
    .help = Ein Hinweis zeigt seine Zahl abzüglich der Fahnen, wenn die Regel es erlaubt. Das zählt als Spiel mit Hilfe.
setting-reduce_motion = Weniger Bewegung
    .help = Keine Effekte, Wellen, Blitze oder bewegten Kacheln.
setting-zoom = Zoom
    .help = Eine ganze Zahl oder die größte, die ins Fenster passt.
zoom-fit = Ins Fenster passen
    .help = Den größten Zoom nehmen, bei dem das Spielfeld passt.
setting-magnify = Lupe
    .help = Kacheln mit vierfacher Fläche.
setting-cell_width = Feldbreite in Pixeln
    .help = Dehnt die Kacheln. Bei 0 entscheidet der Zoom.
setting-cell_height = Feldhöhe in Pixeln
    .help = Dehnt die Kacheln. Bei 0 entscheidet der Zoom.
setting-resize = Fenstergröße ändert
    .help = Den Zoom oder die Zeilen und Spalten des nächsten Spielfelds.
resize-zoom = Den Zoom
resize-board = Das Spielfeld
setting-alternate_tiles = Zweite Kacheln
    .help = Der zweite Entwurf des Satzes. Fahnen und Fragezeichen behalten den ersten.
setting-colors = Farben der Anzeige
    .help = Bei 4 oder 2 gelten die zweiten Kacheln, und das Fenster hat nur so viele Graustufen.
colors-full = Alle
setting-plain_chrome = Schlichte Menüs und Dialoge
    .help = Neutrale Farben, unabhängig vom Thema.
setting-top_strip = Leiste mit Fortschritt und Zeit
    .help = Über dem Spielfeld. Läuft kein Spiel, startet ein Klick darauf ein neues.
setting-player = Dein Name
    .help = Der Name, der neben deinen Bestzeiten steht.
setting-language = Sprache
    .help = Weitere kommen als Datei nach scripts/languages in deinem Pennant-Ordner.
setting-ask_name = Nach dem Namen fragen
    .help = Bei der ersten Bestzeit, bei jeder, oder zu Beginn, bis er bekannt ist.
ask_name-once = Einmal
ask_name-always = Jedes Mal
setting-show_cursor = Cursor immer zeigen
    .help = Der Tastatur-Cursor ist von Anfang an zu sehen und bleibt auch bei Mausklicks.
ask_name-start = Zu Beginn
setting-time_to_beat = Zielzeit zeigen
    .help = Neben der Uhr: die beste Zeit der Tabelle, die du noch unterbieten kannst.
setting-show_times_at_end = Bestzeiten nach jedem Spiel öffnen
    .help = Die Tabelle zeigt auch, wie das Spiel ausging.
setting-autosave_times = Bestzeiten sofort speichern
    .help = Ist dies aus, hat die Tabelle einen Knopf zum Speichern.
setting-sound = Ton
    .help = Schaltet alle Klänge ein oder aus.
setting-volume = Lautstärke
    .help = Von 0 bis 100. Pfeil links und rechts ändern sie schrittweise.
-color-help = Schreibe etwa #ffb000; leer gilt die Farbe des Themas.
setting-color_window = Fenster
    .help = Hinter dem Spielfeld. { -color-help }
setting-color_panel = Flächen
    .help = Leisten, Menüs und Dialoge. { -color-help }
setting-color_text = Text
    .help = Alle Schrift. { -color-help }
setting-color_accent = Akzent
    .help = Was ausgewählt ist. { -color-help }
setting-color_light = Helle Kanten
    .help = Die beleuchtete Seite einer Kante. { -color-help }
setting-color_shadow = Dunkle Kanten
    .help = Die schattige Seite einer Kante. { -color-help }
setting-color_dim = Blasser Text
    .help = Was gerade nicht wählbar ist. { -color-help }
setting-color_field = Eingabefelder
    .help = Hinter dem, was du tippst. { -color-help }
setting-color_counter = Zähler
    .help = Seine Ziffern, wenn der Satz keine hat. { -color-help }
setting-color_counter_back = Hinter dem Zähler
    .help = Wenn der Satz keine Ziffern hat. { -color-help }
setting-color_dye = Färbung
    .help = Die Felder, die eine Regel färbt. { -color-help }
setting-color_warning = Warnungen
    .help = Das Band für Fehler. { -color-help }

## What plugins say. The key is `said` and the words of one of their sentences.

## Rules

said-every-row-and-every-column-holds-the-same-number-of-mines =
    Jede Zeile und jede Spalte enthält gleich viele Minen.
said-a-number-counts-the-mines-that-touch-it =
    Eine Zahl zählt die Minen, die sie berühren.
said-all-mines-form-one-group-touching-by-sides-or-corners =
    Alle Minen hängen über Seiten oder Ecken zusammen.
said-a-number-counts-the-mines-up-to-two-steps-above-below-left-and-right =
    Eine Zahl zählt die Minen bis zu zwei Schritte darüber, darunter, links und rechts.
said-the-board-is-a-diamond =
    Das Spielfeld ist eine Raute.
said-mines-come-in-pairs-each-has-exactly-one-other-beside-above-or-below-it =
    Minen liegen paarweise: Jede hat genau eine andere neben, über oder unter sich.
said-a-number-counts-the-safe-cells-it-sees-along-its-row-and-column-itself-too =
    Eine Zahl zählt die sicheren Felder, die sie in Zeile und Spalte sieht, auch ihr eigenes.
said-a-number-is-the-size-of-all-the-mine-groups-at-its-sides =
    Eine Zahl ist die Größe aller Minengruppen an ihren Seiten.
said-mines-that-share-a-side-are-one-group =
    Minen mit einer gemeinsamen Seite bilden eine Gruppe.
said-a-number-is-the-distance-to-the-nearest-mine-in-steps-from-side-to-side =
    Eine Zahl ist der Abstand zur nächsten Mine, in Schritten von Seite zu Seite.
said-numbers-show-only-near-your-last-move =
    Zahlen zeigen sich nur nahe deinem letzten Zug.
said-each-pentagon-touches-seven-others =
    Jedes Fünfeck berührt sieben andere.
said-each-cell-touches-twelve-others-at-its-sides-and-at-its-corners =
    Jedes Feld berührt zwölf andere, an seinen Seiten und Ecken.
said-an-octagon-touches-eight-cells-and-a-small-square-touches-four =
    Ein Achteck berührt acht Felder, ein kleines Quadrat vier.
said-the-left-edge-joins-the-right-a-number-at-either-also-counts-the-far-side =
    Der linke Rand grenzt an den rechten: Eine Zahl dort zählt auch die andere Seite.
said-the-numbers-beside-the-board-count-the-mines-in-each-row-and-column =
    Die Zahlen neben dem Spielfeld zählen die Minen jeder Zeile und Spalte.
said-the-small-number-in-a-district-s-corner-counts-the-mines-in-that-district =
    Die kleine Zahl in der Ecke eines Bezirks zählt dessen Minen.
said-a-number-adds-up-the-mines-that-it-sees-and-a-double-mine-counts-as-two =
    Eine Zahl addiert die Minen, die sie sieht; eine Doppelmine zählt zweifach.
said-a-number-adds-1-for-each-mine-that-it-sees-and-takes-1-off-for-each-antimine =
    Eine Zahl zählt 1 für jede Mine, die sie sieht, und zieht 1 für jede Antimine ab.
said-0-means-that-they-cancel =
    ±0 heißt, dass sie sich aufheben.
said-single =
    einfach
said-double =
    doppelt
said-mine =
    Mine
said-antimine =
    Antimine
said-a-tag-beside-a-number-tells-how-it-counts =
    Ein Zeichen neben einer Zahl sagt, wie sie zählt.
said-point-at-a-cell-to-read-how =
    Zeige auf ein Feld, um es nachzulesen.
said-this-is-an-ordinary-number-which-counts-the-mines-around-it =
    Dies ist eine gewöhnliche Zahl: Sie zählt die Minen um sie herum.
said-this-number-counts-only-the-mines-at-its-sides =
    Diese Zahl zählt nur die Minen an ihren Seiten.
said-this-number-counts-the-mines-a-knight-s-move-away =
    Diese Zahl zählt die Minen, die einen Springerzug entfernt sind.
said-this-number-counts-the-unbroken-runs-of-mines-around-it =
    Diese Zahl zählt die lückenlosen Ketten von Minen um sie herum.
said-each-cell-touches-six-others =
    Jedes Feld berührt sechs andere.
said-a-number-counts-the-mines-a-knight-s-move-away =
    Eine Zahl zählt die Minen, die einen Springerzug entfernt sind.
said-every-number-is-one-too-many-or-one-too-few =
    Jede Zahl ist um eins zu groß oder zu klein.
said-you-have-three-lives-only-the-third-mine-ends-the-game =
    Du hast drei Leben: Erst die dritte Mine beendet das Spiel.
said-a-mine-on-a-dyed-cell-counts-twice =
    Eine Mine auf einem gefärbten Feld zählt doppelt.
said-dyed-and-undyed-mines-cancel-each-other-out-so-a-number-shows-their-difference =
    Gefärbte und ungefärbte Minen heben sich auf, also zeigt eine Zahl ihren Unterschied.
said-the-safe-cells-form-one-group-and-every-group-of-mines-reaches-the-edge =
    Die sicheren Felder hängen zusammen, und jede Gruppe von Minen reicht bis zum Rand.
said-n-run-of-mines = { $n } Minenkette
said-n-separate-runs-of-mines = { $n } getrennte Minenketten
said-one-run-of-mines-of-length-n = eine Minenkette der Länge { $n }
said-separate-runs-of-mines-of-lengths-n = getrennte Minenketten der Längen { $n }
said-it-sees-only-itself = sieht nur sich selbst
said-it-sees-n-safe-cells-itself-too = sieht { $n } sichere Felder, sich selbst mitgezählt
said-no-mine-at-its-sides = keine Mine an den Seiten
said-a-lone-mine-at-one-side = eine einzelne Mine an einer Seite
said-n-mines-in-the-groups-at-its-sides = { $n } Minen in den Gruppen an den Seiten
said-no-mine-can-be-reached = keine Mine ist erreichbar
said-a-mine-at-one-of-its-sides = eine Mine an einer der Seiten
said-the-nearest-mine-is-n-steps-away = die nächste Mine ist { $n } Schritte entfernt
said-mines-worth-n-a-dyed-one-counting-twice = Minen im Wert von { $n }, gefärbte zählen doppelt
said-as-many-dyed-mines-as-undyed = gleich viele gefärbte wie ungefärbte Minen
said-dyed-and-undyed-mines-differ-by-n = gefärbte und ungefärbte Minen unterscheiden sich um { $n }
said-each-unbroken-run-of-mines-around-a-number-counts-as-only-one =
    Jede lückenlose Kette von Minen rings um eine Zahl zählt nur als eine.
said-every-2x2-block-holds-a-mine =
    Jeder 2x2-Block enthält eine Mine.
said-the-mines-form-one-path-side-to-side-that-neither-branches-nor-loops =
    Die Minen bilden Seite an Seite einen Weg ohne Abzweig und ohne Schleife.
said-beat-the-countdown-each-cell-you-open-adds-a-second-up-to-five-a-move =
    Sei schneller als die Uhr: Jedes geöffnete Feld bringt eine Sekunde, höchstens fünf je Zug.
said-opposite-edges-join-a-number-at-the-edge-also-counts-the-far-side =
    Gegenüberliegende Ränder sind verbunden: Eine Zahl am Rand zählt die andere Seite mit.
said-no-three-mines-stand-in-a-line-diagonals-included =
    Keine drei Minen liegen in einer Reihe, auch nicht schräg.
said-each-unbroken-run-of-mines-around-a-cell-gets-a-number-of-its-own-its-length =
    Jede lückenlose Kette von Minen rings um ein Feld bekommt eine eigene Zahl: ihre Länge.

## Laws

said-every-row-holds-the-same-number-of-mines =
    jede Zeile enthält gleich viele Minen
said-every-column-holds-the-same-number-of-mines =
    jede Spalte enthält gleich viele Minen
said-all-mines-form-one-group =
    alle Minen hängen zusammen
said-each-mine-has-exactly-one-mine-beside-above-or-below-it =
    jede Mine hat genau eine Mine neben, über oder unter sich
said-the-safe-cells-form-one-group-by-sides =
    die sicheren Felder hängen über Seiten zusammen
said-every-group-of-mines-reaches-the-edge-by-sides =
    jede Gruppe von Minen reicht über Seiten bis zum Rand
said-the-mines-form-one-path-with-no-loop =
    die Minen bilden einen Weg ohne Schleife
said-the-path-of-mines-does-not-branch =
    der Weg der Minen verzweigt sich nicht
said-no-three-mines-stand-in-a-line =
    keine drei Minen liegen in einer Reihe

## First steps

said-first-steps = Erste Schritte
said-from-the-first-1-to-counting-the-last-mines = Von der ersten 1 bis zum Zählen der letzten Minen.
said-one = Erste Eins
said-a-number-counts-the-mines-that-touch-it = Eine Zahl zählt die Minen, die sie berühren.
said-the-1-in-the-corner-touches-only-one-covered-cell-so-that-is-the-mine-click-the-other-one = Die 1 in der Ecke berührt nur eine verdeckte Zelle, dort liegt also die Mine: Klicke auf die andere.
said-enough = Genug
said-once-you-know-all-the-mines-of-a-number-the-other-cells-around-it-are-safe = Kennst du alle Minen einer Zahl, sind die übrigen Zellen um sie sicher.
said-find-the-mine-first-and-then-look-at-the-1-to-its-right = Finde erst die Mine und sieh dir dann die 1 rechts von ihr an.
said-three-of-three = Drei von drei
said-a-3-that-touches-just-three-covered-cells-has-a-mine-in-each = Berührt eine 3 nur drei verdeckte Zellen, liegt in jeder eine Mine.
said-then-see-which-number-has-enough = Sieh dann nach, welche Zahl genug hat.
said-flags = Flaggen
said-right-click-a-mine-to-flag-it-so-that-you-need-not-remember-it = Markiere eine Mine mit einem Rechtsklick, dann musst du sie dir nicht merken.
said-the-counter-at-the-top-left-shows-how-many-are-still-to-find = Der Zähler oben links zeigt, wie viele noch zu finden sind.
said-blanks = Leere Zellen
said-a-blank-cell-touches-no-mine-so-everything-around-it-opens-by-itself = Eine leere Zelle berührt keine Mine, also öffnet sich alles um sie von selbst.
said-chords = Akkorde
said-click-a-number-whose-mines-are-all-flagged-and-its-other-cells-open-at-once = Klicke auf eine Zahl, deren Minen alle markiert sind, und ihre übrigen Zellen öffnen sich auf einmal.
said-flag-the-mine-and-then-click-the-1-to-its-right = Markiere die Mine und klicke dann auf die 1 rechts von ihr.
said-corners = Ecken
said-look-at-the-corners-first-a-1-at-the-tip-of-a-covered-block-touches-only-that-tip = Sieh zuerst auf die Ecken: Eine 1 an der Spitze eines verdeckten Blocks berührt nur diese Spitze.
said-step-by-step = Schritt für Schritt
said-each-cell-that-you-open-tells-you-about-the-next = Jede geöffnete Zelle verrät dir etwas über die nächste.
said-no-level-needs-a-guess-and-if-you-are-stuck-explain-in-the-hints-menu-shows-a-step = Kein Level braucht Raten, und wenn du feststeckst, zeigt dir Erklären im Hinweismenü einen Schritt.
said-the-first-1-has-its-mine-in-one-of-two-cells = Die erste 1 hat ihre Mine in einer von zwei Zellen.
said-the-second-1-touches-both-of-them-so-its-third-cell-is-safe = Die zweite 1 berührt beide, also ist ihre dritte Zelle sicher.
said-1-1-in-a-pocket = 1-1 in der Nische
said-the-lower-1-has-its-mine-in-one-of-two-cells-and-the-upper-1-touches-both = Die untere 1 hat ihre Mine in einer von zwei Zellen, und die obere 1 berührt beide.
said-so-all-three-cells-above-are-safe = Also sind alle drei Zellen darüber sicher.
said-the-cells-that-the-2-shares-with-the-1-hold-only-one-mine-so-its-other-cell-is-a-mine = In den Zellen, die die 2 mit der 1 teilt, liegt nur eine Mine, also ist ihre andere Zelle eine Mine.
said-that-leaves-the-far-cell-of-the-1-safe = Damit ist die äußere Zelle der 1 sicher.
said-a-1-2-1-is-a-1-2-from-each-side-the-mines-lie-above-the-1s-and-the-other-three-cells-are-safe = Ein 1-2-1 ist ein 1-2 von jeder Seite: Die Minen liegen über den Einsen, und die anderen drei Zellen sind sicher.
said-in-a-1-2-2-1-the-mines-lie-above-the-2s-and-the-other-four-cells-are-safe = Bei 1-2-2-1 liegen die Minen über den Zweien, und die anderen vier Zellen sind sicher.
said-reducing = Abziehen
said-take-the-mines-that-you-know-away-from-a-number = Ziehe die Minen, die du kennst, von einer Zahl ab.
said-each-2-here-touches-a-corner-mine-so-the-2-2-is-really-a-1-1 = Jede 2 berührt hier eine Mine in der Ecke, also ist das 2-2 eigentlich ein 1-1.
said-in-disguise = Verkleidet
said-take-the-mine-in-the-middle-away-from-the-2-3-2-and-a-pattern-that-you-know-is-left = Ziehe die Mine in der Mitte vom 2-3-2 ab, und übrig bleibt ein Muster, das du kennst.
said-round-the-corner = Um die Ecke
said-each-1-lets-the-3-have-only-one-mine-on-its-side-so-the-third-lies-in-the-corner-between-them = Jede 1 lässt der 3 auf ihrer Seite nur eine Mine, also liegt die dritte in der Ecke dazwischen.
said-that-leaves-the-far-cell-of-each-1-safe = Damit ist die äußere Zelle jeder 1 sicher.
said-the-counter = Der Zähler
said-no-number-sees-behind-this-wall = Keine Zahl sieht hinter diese Wand.
said-flag-its-mines-when-the-counter-shows-0-all-that-is-left-is-safe = Markiere ihre Minen: Zeigt der Zähler 0, ist alles Übrige sicher.
said-the-last-mine = Die letzte Mine
said-flag-what-you-can-and-count-one-mine-is-left = Markiere, was du kannst, und zähle: Eine Mine ist übrig.
said-the-2-on-the-right-needs-it-so-each-cell-that-this-2-does-not-touch-is-safe = Die 2 rechts braucht sie, also ist jede Zelle sicher, die diese 2 nicht berührt.
said-saying-nothing = Stumme Zellen
said-in-a-puzzle-some-safe-cells-show-a-dash-instead-of-a-number-and-some-mines-show-from-the-start = In einem Rätsel zeigen manche sicheren Zellen einen Strich statt einer Zahl, und manche Minen liegen von Anfang an offen.
said-the-other-numbers-are-still-enough = Die übrigen Zahlen reichen trotzdem.
said-all-together = Alles zusammen
said-this-board-needs-a-1-1-reducing-and-at-the-very-end-the-counter = Dieses Feld braucht ein 1-1, Abziehen und ganz am Ende den Zähler.
said-after-it-you-are-ready-for-any-game = Danach bist du für jedes Spiel bereit.
said-grand-tour = Große Rundreise
said-three-levels-for-each-rule-that-changes-the-logic-from-tiny-to-hard = Drei Level für jede Regel, die die Logik ändert, von winzig bis schwer.
said-count-the-cells-that-share-a-side-with-the-number = Zähle die Zellen, die mit der Zahl eine Seite teilen.
said-the-cells-at-a-number-s-corners-do-not-count = Die Zellen an den Ecken einer Zahl zählen nicht.
said-a-number-says-nothing-about-the-cells-that-touch-it = Eine Zahl sagt nichts über die Zellen, die sie berühren.
said-start-at-an-edge-and-look-across-to-the-other = Beginne an einem Rand, und sieh hinüber zum anderen.
said-even-a-number-in-the-corner-has-eight-neighbors = Selbst eine Zahl in der Ecke hat acht Nachbarn.
said-the-small-squares-see-least-so-they-tell-most = Die kleinen Quadrate sehen am wenigsten, also verraten sie am meisten.
said-a-shared-corner-is-enough-to-count = Eine gemeinsame Ecke genügt, um zu zählen.
said-two-numbers-side-by-side-share-most-of-their-cells = Zwei Zahlen nebeneinander teilen die meisten ihrer Zellen.
said-an-odd-number-needs-a-mine-on-an-undyed-cell = Eine ungerade Zahl braucht eine Mine auf einer ungefärbten Zelle.
said-a-0-may-touch-mines-as-many-dyed-as-undyed = Eine 0 kann Minen berühren, gleich viele gefärbte wie ungefärbte.
said-a-0-can-only-mean-one-mine = Eine 0 kann nur eine Mine bedeuten.
said-two-runs-need-a-safe-cell-between-them = Zwei Reihen brauchen eine sichere Zelle zwischen sich.
said-two-numbers-in-one-cell-mean-two-runs-with-a-gap-between-them = Zwei Zahlen in einer Zelle bedeuten zwei Reihen mit einer Lücke dazwischen.
said-a-number-counts-each-mine-of-a-group-however-far-the-group-runs = Eine Zahl zählt jede Mine einer Gruppe, so weit die Gruppe auch reicht.
said-every-cell-that-is-nearer-than-the-number-says-is-safe = Jedes Feld, das näher liegt, als die Zahl sagt, ist sicher.
said-a-mine-blocks-the-view-so-a-small-number-has-mines-close-by = Eine Mine versperrt die Sicht, also hat eine kleine Zahl Minen in der Nähe.
said-read-the-tag-before-you-read-the-number = Lies das Kürzel, bevor du die Zahl liest.
said-if-three-cells-of-a-block-are-safe-the-fourth-is-a-mine = Sind drei Zellen eines Blocks sicher, ist die vierte eine Mine.
said-the-cell-at-either-end-of-two-mines-in-a-line-is-safe = Die Zelle an jedem Ende zweier Minen in einer Linie ist sicher.
said-once-a-mine-has-its-partner-the-cells-at-the-sides-of-both-are-safe = Hat eine Mine ihren Partner, sind die Zellen an den Seiten beider sicher.
said-divide-the-counter-by-the-number-of-rows = Teile den Zähler durch die Zahl der Zeilen.
said-a-cell-that-is-cut-off-from-the-known-mines-is-safe = Eine Zelle, die von den bekannten Minen abgeschnitten ist, ist sicher.
said-no-mine-may-shut-a-safe-cell-in = Keine Mine darf eine sichere Zelle einschließen.
said-no-mine-has-more-than-two-others-at-its-sides = Keine Mine hat mehr als zwei andere an ihren Seiten.
said-look-for-a-row-or-a-column-that-is-full-or-empty = Suche eine Zeile oder Spalte, die voll oder leer ist.
said-once-a-district-has-its-mines-the-rest-of-it-is-safe = Hat ein Bezirk seine Minen, ist sein Rest sicher.
said-a-number-may-be-larger-than-the-count-of-its-covered-cells = Eine Zahl kann größer sein als die Anzahl ihrer verdeckten Zellen.
said-an-antimine-must-stay-covered-like-any-other-mine = Eine Antimine muss verdeckt bleiben wie jede andere Mine.

## Themes

said-an-amber-terminal-with-scanlines-and-a-beeper =
    Ein Bernstein-Terminal mit Bildzeilen und Piepser.
said-a-lake-at-dusk-with-music =
    Ein See in der Dämmerung, mit Musik.
said-each-cell-that-you-open-lets-the-light-through =
    Jedes Feld, das du öffnest, lässt das Licht durch.
said-charcoal-and-hazard-yellow-and-a-mine-that-lives-up-to-the-name =
    Anthrazit und Warngelb, und eine Mine, die dem Namen Ehre macht.
said-quiet-blue-gray-chrome-the-tiles-exactly-as-drawn-and-no-effects =
    Ein ruhiger blaugrauer Rahmen, die Kacheln wie gezeichnet, keine Effekte.
said-the-gray-and-cream-desktop-of-risc-os-with-bunting-for-a-win =
    Der Desktop von RISC OS in Grau und Creme, mit Wimpeln zum Sieg.
said-mown-turf-with-daisies-and-clover-flying-leaves-and-butterflies-for-a-win =
    Rasen mit Gänseblümchen und Klee, fliegende Blätter und Schmetterlinge zum Sieg.
said-an-arcade-at-night-pink-and-blue-tubes-shock-waves-and-fireworks =
    Eine Spielhalle bei Nacht: rosa und blaue Röhren, Druckwellen und Feuerwerk.
said-openings-spread-like-ripples-over-a-sea-that-deepens-toward-the-bottom =
    Öffnungen laufen wie Wellen über ein Meer, das nach unten tiefer wird.
said-the-gray-green-screen-and-the-beeps-of-a-pocket-organizer =
    Das graugrüne Display und das Piepsen eines Taschencomputers.
said-an-amiga-s-blue-white-and-orange-with-a-bouncing-ball-for-a-win =
    Blau, Weiß und Orange des Amiga, mit einem hüpfenden Ball zum Sieg.

## Profiles

said-risc-os-easy-hard-and-evil-openings-that-spread-as-you-play-on-ten-best-times-and-a-right-click-to-play-again =
    RISC OS: drei Stufen, Öffnungen, die sich beim Spielen ausbreiten, zehn Bestzeiten und ein Rechtsklick für ein neues Spiel.
said-risc-os-search-and-flag-modes-safe-corners-a-strip-with-your-progress-and-a-first-click-that-may-be-a-mine =
    RISC OS: Such- und Fahnenmodus, sichere Ecken, eine Fortschrittsleiste und ein erster Klick, der eine Mine treffen kann.
said-amiga-moves-flash-the-right-button-has-a-menu-and-it-asks-before-you-give-up =
    Amiga: Züge blitzen auf, die rechte Taste hat ein Menü, und vor dem Aufgeben wird gefragt.
said-psion-3a-five-sizes-at-three-strengths-a-time-to-beat-the-best-two-of-each-and-ctrl-keys =
    Psion 3a: fünf Größen in drei Stärken, eine Zeit zum Unterbieten, je zwei Bestzeiten, Strg-Tasten.
said-as-the-ranked-clones-play-8x8-beginner-random-boards-a-safe-first-cell-no-left-chord-and-measures-beside-the-board =
    Wie in den Ranglisten: Anfänger mit 8x8, zufällige Spielfelder, ein sicheres erstes Feld, kein Akkord mit links und Messwerte daneben.
said-enter-starts-esc-exits =
    Eingabe startet, Esc beendet.

## Graphics

said-blue-keys-on-ivory-with-bold-digits-in-the-usual-colors-and-a-red-pennant-made-to-be-read-at-speed =
    Blaue Tasten auf Elfenbein, fette Ziffern in den üblichen Farben und ein roter Wimpel: schnell zu lesen.
said-the-alternates-are-in-four-grays =
    Die Zweitkacheln haben vier Grautöne.
said-indigo-shutters-over-lit-paper-with-lanterns-for-flags-16-pixels-a-cell =
    Indigoblaue Läden vor leuchtendem Papier, mit Laternen als Flaggen, 16 Pixel je Feld.
said-newsprint-squares-serif-digits-and-an-ink-blot-for-a-mine =
    Kästchen wie in der Zeitung, Ziffern mit Serifen und ein Tintenklecks als Mine.
said-in-the-alternates-the-clues-are-letters-a-for-1-to-h-for-8-each-with-its-number-in-the-corner =
    Die Zweitkacheln zeigen Buchstaben, A für 1 bis H für 8, mit der Zahl in der Ecke.
said-the-open-sea-32-pixels-a-cell-deep-water-pale-shallows-horned-mines-and-a-buoy-to-fly-the-pennant =
    Die offene See, 32 Pixel je Feld: tiefes Wasser, helle Untiefen, Seeminen und eine Boje mit Wimpel.
said-a-meadow-24-pixels-a-cell-lift-the-turf-read-the-sand-and-mind-the-mole =
    Eine Wiese, 24 Pixel je Feld: Heb den Rasen ab, lies im Sand und achte auf den Maulwurf.
said-dark-crystals-on-a-gray-green-screen-with-the-faint-shadow-that-they-cast-on-a-pocket-organizer-of-1993 =
    Dunkle Kristalle auf graugrünem Display, mit dem blassen Schatten eines Taschencomputers von 1993.
said-the-alternates-are-black-gray-and-white =
    Die Zweitkacheln sind schwarz, grau und weiß.
said-black-and-white-and-nothing-between-dithered-keys-a-round-bomb-and-a-black-cat =
    Schwarz und Weiß und nichts dazwischen: gerasterte Tasten, eine runde Bombe und eine schwarze Katze.
said-the-alternates-are-white-on-black =
    Die Zweitkacheln sind weiß auf Schwarz.
said-glowing-tubes-on-a-night-sky-20-pixels-a-cell =
    Leuchtröhren vor dem Nachthimmel, 20 Pixel je Feld.
said-the-alternates-are-plain-white-lines-on-black =
    Die Zweitkacheln sind weiße Linien auf Schwarz.
said-ten-pixels-a-cell-for-boards-that-fill-the-screen-bright-digits-on-a-dark-ground-under-pale-keys =
    Zehn Pixel je Feld, für bildschirmfüllende Spielfelder: helle Ziffern auf dunklem Grund unter blassen Tasten.
said-the-alternates-are-black-on-white =
    Die Zweitkacheln sind schwarz auf Weiß.
said-blue-white-and-orange-in-tall-pixels-as-on-an-amiga-of-1987-with-a-checkered-ball-for-a-mine =
    Blau, Weiß und Orange in hohen Pixeln wie auf einem Amiga von 1987, mit einem karierten Ball als Mine.
said-the-alternates-wear-the-gray-of-its-later-desktop =
    Die Zweitkacheln tragen das Grau seines späteren Desktops.

## Sounds

said-square-waves-from-the-one-small-speaker-of-a-pocket-computer =
    Rechteckwellen aus dem kleinen Lautsprecher eines Taschencomputers.
said-soft-wooden-taps-for-moves-bells-for-good-news-and-a-deep-thud-for-the-mine =
    Leises Klopfen auf Holz für Züge, Glocken für gute Nachrichten und ein dumpfer Schlag für die Mine.

## Errors: counts and other parts of a sentence

error-_-mines = { $a } Minen
error-1-mine = 1 Mine
error-_-cells = { $a } Felder
error-1-cell = 1 Feld
error-_-levels = { $a } Level
error-_-corners = { $a } Ecken
error-use-one-of-_ = zur Wahl stehen: { $a }
error-did-you-mean-_ = ist { $a } gemeint?
error-a-fault-in-pennant-stopped-this = ein Fehler in Pennant hat dies abgebrochen
error-your-game-is-unharmed-please-report-it = das Spiel ist unversehrt; bitte den Fehler melden

## Errors: files

error-does-not-exist = gibt es nicht
error-check-the-path = den Pfad prüfen
error-check-the-path-and-its-permissions = den Pfad und seine Rechte prüfen
error-check-its-permissions = die Rechte prüfen
error-cannot-be-read-_ = ist nicht lesbar: { $a }
error-cannot-be-written-_ = ist nicht schreibbar: { $a }
error-cannot-be-opened-_ = lässt sich nicht öffnen: { $a }
error-open-it-in-a-file-manager = in einem Dateimanager öffnen
error-is-larger-than-the-limit-of-_ = überschreitet die Grenze von { $a }
error-is-not-utf-8-text = ist kein Text in UTF-8
error-save-it-as-utf-8 = als UTF-8 speichern
error-curly-quote = typografisches Anführungszeichen
error-no-break-space = geschütztes Leerzeichen
error-the-line-has-a-_-type-a-plain-one = die Zeile enthält ein { $a }: ein einfaches tippen
error-is-from-a-newer-pennant-format-_-so-it-is-left-as-it-is =
    stammt von einem neueren Pennant (Format { $a }) und bleibt unverändert
error-update-pennant-to-use-it = Pennant aktualisieren, um die Datei zu nutzen
error-it-is-kept-as-_ = aufbewahrt als { $a }
error-could-not-be-saved-_ = ließ sich nicht speichern: { $a }
error-check-the-folder-s-permissions-and-free-space = die Rechte des Ordners und den freien Platz prüfen
error-_-cannot-be-read-as-a-game = { $a } ist nicht als Spiel lesbar
error-the-other-games-are-shown-mend-or-delete-what-is-damaged =
    die übrigen Spiele werden gezeigt; das Beschädigte berichtigen oder löschen
error-_-is-not-known-so-it-is-kept-but-not-shown = { $a } ist unbekannt und wird aufbewahrt, aber nicht gezeigt
error-nothing-is-chosen = nichts ist gewählt
error-click-a-name-or-type-one = einen Namen anklicken oder tippen

## Errors: settings and keys

error-_-is-not-a-setting = { $a } ist keine Einstellung
error-_-is-not-a-level = { $a } ist keine Stufe
error-_-is-not-a-measure = { $a } ist kein Messwert
error-_-is-not-a-command = { $a } ist kein Befehl
error-_-is-not-a-key = { $a } ist nicht bekannt
error-write-key-value-with-words-in-double-quotes = `key = value` schreiben, Wörter in doppelten Anführungszeichen
error-mend-that-line-and-settings-will-be-saved-again =
    diese Zeile berichtigen, dann werden Einstellungen wieder gespeichert
error-_-gives-no-key-a-command = { $a } gibt keiner Taste einen Befehl
error-write-_-or-in-the-file-_-under-keys = { $a } schreiben, oder in der Datei { $b } unter `[keys]`
error-_-under-keys-is-not-given-a-command = { $a } unter `[keys]` hat keinen Befehl
error-write-_-and-keep-other-settings-above-keys = { $a } schreiben und andere Einstellungen über `[keys]` lassen
error-put-the-key-first-_ = die Taste zuerst nennen: { $a }
error-name-it-as-in-_-or-pageup = benennen wie { $a } oder pageup
error-_-is-not-one-of-its-values = { $a } ist kein erlaubter Wert
error-use-a-whole-number-from-_-to-_ = eine ganze Zahl von { $a } bis { $b } angeben
error-_-is-not-a-share-of-the-cells = { $a } ist kein Anteil der Felder
error-use-a-percentage-above-0-and-below-100-as-in-_ = Prozente über 0 und unter 100 angeben, etwa { $a }
error-_-is-not-a-window-s-size = { $a } ist keine Fenstergröße
error-use-auto-or-pixels-as-in-_ = `auto` oder Pixel angeben, etwa { $a }
error-_-is-not-a-color = { $a } ist keine Farbe
error-write-it-as-_-or-_ = als { $a } oder { $b } schreiben
error-write-it-as-in-_ = etwa so schreiben: { $a }
error-write-it-as-in-_-from-_-to-_ = etwa so schreiben: { $a }, von { $b } bis { $c }

## Errors: boards and dealing

error-a-board-cannot-be-_ = ein Spielfeld kann nicht { $a } groß sein
error-choose-a-size-from-_-to-_ = eine Größe von { $a } bis { $b } wählen
error-_-is-not-a-size = { $a } ist keine Größe
error-write-the-column-and-the-row-as-in-_ = Spalte und Zeile angeben, etwa { $a }
error-a-board-of-_-cannot-have-_ = ein Spielfeld von { $a } kann nicht { $b } haben
error-choose-a-larger-board = ein größeres Spielfeld wählen
error-choose-a-smaller-board = ein kleineres Spielfeld wählen
error-choose-from-1-to-_ = 1 bis { $a } wählen
error-a-hex-board-of-_-cannot-wrap = ein Sechseckfeld von { $a } lässt sich nicht zum Ring schließen
error-choose-an-even-height = eine gerade Höhe wählen
error-the-board-breaks-the-law-_ = das Spielfeld verletzt das Gesetz { $a }
error-move-its-mines-or-choose-another-rule = die Minen versetzen oder eine andere Regel wählen
error-choose-another-mine-count-or-allow-mines-in-corners-and-on-edges =
    eine andere Minenzahl wählen oder Minen in Ecken und an Rändern erlauben
error-_-cannot-fit-in-the-_-left-for-mines = { $a } passen nicht in die für Minen übrigen { $b }
error-choose-fewer-mines = weniger Minen wählen
error-the-rule-s-place-_ = `place` der Regel { $a }
error-mend-it-or-choose-another-size-or-mine-count = berichtigen oder eine andere Größe oder Minenzahl wählen
error-puts-a-mine-on-_-which-must-be-kept-safe = legt eine Mine auf { $a }, das frei bleiben muss
error-breaks-the-law-_ = verletzt das Gesetz { $a }
error-found-no-layout-of-_-on-_-that-obeys-the-law-_ =
    für { $a } auf { $b } fand sich keine Verteilung nach dem Gesetz { $c }
error-choose-another-size-or-mine-count = eine andere Größe oder Minenzahl wählen
error-the-board-has-no-cell-at-_ = das Spielfeld hat kein Feld bei { $a }
error-start-on-another-cell = auf einem anderen Feld beginnen
error-a-puzzle-cannot-have-more-than-_-cells = ein Rätsel hat höchstens { $a } Felder
error-choose-a-smaller-board-or-the-no-guess-deal = ein kleineres Spielfeld oder die Verteilung ohne Raten wählen
error-found-no-puzzle-on-this-board-that-leaves-the-player-something-to-prove =
    auf diesem Spielfeld fand sich kein Rätsel, bei dem etwas zu beweisen bleibt
error-choose-another-size-or-mine-count-or-a-rule-whose-clues-tell-more =
    eine andere Größe oder Minenzahl wählen, oder eine Regel, deren Zahlen mehr verraten
error-found-no-board-of-_-with-_-that-needs-no-guess = auf { $a } fand sich für { $b } kein Spielfeld ohne Raten
error-choose-a-random-deal-a-smaller-board-or-fewer-mines =
    die zufällige Verteilung, ein kleineres Spielfeld oder weniger Minen wählen
error-the-deal-was-called-off = das Verteilen wurde abgebrochen
error-_-cannot-be-played-on-_-with-_ = { $a } ist nicht spielbar auf { $b } ({ $c })
error-choose-another-board-or-one-of-its-levels = ein anderes Spielfeld oder eine Stufe der Regel wählen
error-_-mines-leave-no-safe-cell-on-_ = { $a } Minen lassen auf { $b } kein Feld frei
error-use-fewer = weniger nehmen
error-this-board-needs-the-rule-_-which-is-not-installed =
    dieses Spielfeld braucht die Regel { $a }, die nicht installiert ist
error-put-its-script-in-_-in-your-pennant-folder = ihr Skript nach { $a } im eigenen Pennant-Ordner legen
error-the-position-is-impossible-no-layout-fits-_ = die Stellung ist unmöglich, keine Verteilung passt zu: { $a }
error-check-the-labels-the-rule-and-the-number-of-mines = die Zahlen, die Regel und die Minenzahl prüfen

## Errors: pasted boards

error-there-is-no-board-here = hier steht kein Spielfeld
error-pennant-reads-rows-of-_-its-own-codes-ids-and-links-of-tatham-s-mines-puzz-link-addresses-discord-spoiler-boards-and-mbf-as-a-file-or-as-hex =
    Pennant liest Zeilen aus Sternen und Punkten, eigene Codes, IDs und Links aus Tathams Mines, Adressen von puzz.link, Discord-Spoiler und MBF als Datei oder hexadezimal
error-_-is-not-a-cell = { $a } ist kein Feld
error-write-_-for-a-mine-_-for-a-safe-cell-_-for-an-open-one-_-for-a-clueless-one-_-for-one-that-is-both-_-for-a-mine-that-shows-2-to-4-for-a-further-kind-of-mine-and-_-for-no-cell =
    { $a } ist eine Mine, { $b } ein freies Feld, { $c } ein offenes, { $d } eines ohne Zahl, { $e } beides, { $f } eine sichtbare Mine, `2` bis `4` eine weitere Minenart und { $g } kein Feld
error-a-second-board-begins-after-a-blank-line = nach einer Leerzeile beginnt ein zweites Spielfeld
error-keep-one-board-in-a-file-with-no-blank-line-inside-it = ein Spielfeld je Datei, ohne Leerzeile darin
error-this-code-is-cut-short-or-altered = dieser Code ist unvollständig oder verändert
error-copy-the-whole-code-again = den ganzen Code noch einmal kopieren
error-this-code-comes-from-a-newer-version-of-pennant = dieser Code stammt von einem neueren Pennant
error-update-pennant-to-play-it = Pennant aktualisieren, um ihn zu spielen
error-this-code-was-made-under-another-version-of-the-rule-_ =
    dieser Code entstand unter einer anderen Fassung der Regel { $a }
error-ask-its-sender-for-their-copy-of-the-rule = beim Absender nach dessen Regel fragen
error-this-row-has-_-cells-but-the-first-has-_ = diese Zeile hat { $a } Felder, die erste aber { $b }
error-copy-the-whole-message = die ganze Nachricht kopieren
error-this-mbf-board-_ = dieses MBF-Spielfeld { $a }
error-ends-in-half-a-hex-pair = endet mit einem halben Ziffernpaar
error-get-a-whole-copy-of-it = eine vollständige Kopie besorgen
error-is-cut-short = ist unvollständig
error-has-_-bytes-but-with-_-it-needs-_ = hat { $a } Bytes, braucht aber ({ $b }) { $c }
error-has-a-mine-at-_-outside-its-_ = hat eine Mine bei { $a }, außerhalb von { $b }
error-has-two-mines-at-_ = hat zwei Minen bei { $a }
error-the-board-uses-_-which-the-rule-leaves-out = das Spielfeld nutzt { $a }, das die Regel auslässt
error-choose-the-rule-that-the-board-was-made-for = die Regel wählen, für die das Spielfeld gemacht ist
error-the-clue-at-_-is-_-but-its-mines-make-_ = die Zahl bei { $a } ist { $b }, ihre Minen ergeben aber { $c }
error-copy-all-rows-of-the-board-and-play-it-under-the-rule-it-was-made-for =
    alle Zeilen kopieren und unter der passenden Regel spielen
error-the-mine-at-_-is-of-a-kind-that-the-rule-lacks-it-has-_-of-mine =
    die Mine bei { $a } ist von einer Art, die die Regel nicht hat
error-write-_-there-or-choose-a-rule-with-_-such-as-_ =
    dort { $a } schreiben oder eine Regel mit { $b } wählen, etwa { $c }
error-the-total-of-_-is-_-but-its-mines-make-_ = die Summe von { $a } ist { $b }, ihre Minen ergeben aber { $c }
error-correct-it-or-remove-the-lines-of-totals = berichtigen oder die Summenzeilen entfernen
error-this-position-_-more-than-one-answer-its-clues-leave-_-undecided-starting-at-_ =
    diese Stellung hat keine gesicherte einzige Lösung: offen bleiben { $b }, zuerst bei { $c }
error-pennant-solve-shows-what-they-do-prove = `pennant solve` zeigt, was sich beweisen lässt
error-this-mines-id-_ = diese Mines-ID { $a }
error-open-a-cell-in-mines-then-copy-all-of-the-id-under-game-specific =
    in Mines ein Feld öffnen und dann die ganze ID unter Game, Specific kopieren
error-holds-no-layout = enthält keine Minenverteilung
error-has-no-first-click-on-the-board = hat keinen ersten Klick auf dem Spielfeld
error-has-_-digits-but-_-takes-_ = hat { $a } Ziffern, { $b } braucht aber { $c }
error-has-a-digit-that-is-not-hex = hat eine Ziffer, die nicht hexadezimal ist
error-is-damaged-its-first-click-is-not-clear-of-mines = ist beschädigt: der erste Klick ist nicht frei von Minen
error-is-damaged-its-layout-does-not-have-the-mine-count-that-it-states = ist beschädigt: die Minenzahl stimmt nicht
error-this-puzz-link-address-_ = diese Adresse von puzz.link { $a }
error-copy-the-whole-address-again = die ganze Adresse noch einmal kopieren
error-has-no-size = nennt keine Größe
error-has-more-cells-than-fit-in-_ = hat mehr Felder, als in { $a } passen
error-has-a-clue-above-8 = hat eine Zahl über 8
error-has-a-_-among-its-cells = hat ein { $a } unter den Feldern
error-some-totals-belong-to-no-board = einige Summen gehören zu keinem Spielfeld
error-put-them-right-above-or-below-its-rows-with-no-blank-line-between =
    direkt über oder unter die Zeilen setzen, ohne Leerzeile
error-the-board-is-larger-than-the-limit-of-_ = das Spielfeld überschreitet die Grenze von { $a }
error-make-the-rows-equal-with-_-where-there-is-no-cell = die Zeilen gleich lang machen, mit { $a } für fehlende Felder
error-the-totals-of-the-_-are-stated-twice = die Summen ({ $a }) stehen doppelt da
error-keep-one-line-of-them = eine Zeile davon behalten
error-the-kinds-do-not-add-up-to-_ = die Minenarten ergeben zusammen nicht { $a }
error-give-the-count-of-each-kind = die Anzahl jeder Art angeben
error-this-rule-has-no-totals-of-_ = diese Regel hat keine solchen Summen ({ $a })
error-choose-a-rule-that-has-them-or-remove-the-line = eine Regel mit Summen wählen oder die Zeile entfernen
error-_-is-not-a-number-of-mines = { $a } ist keine Minenzahl

## Errors: campaigns and the editor

error-the-editor-cannot-take-this-size = der Editor kann diese Größe nicht bearbeiten
error-use-2-to-_ = 2 bis { $a } angeben
error-the-editor-takes-no-board-above-_ = der Editor nimmt kein Spielfeld über { $a }
error-begin-each-level-with-levels = jedes Level mit `[[levels]]` beginnen
error-has-_-levels = hat { $a } Level
error-give-it-from-1-to-_-each-beginning-with-levels = 1 bis { $a } angeben, jedes mit `[[levels]]` am Anfang
error-_-is-not-text = { $a } ist kein Text
error-put-it-between-quotes = in Anführungszeichen setzen
error-_-has-_-characters = { $a } hat { $b } Zeichen
error-shorten-it-to-_ = auf { $a } kürzen
error-has-no-board = hat kein Spielfeld
error-add-board-or-code = `board` oder `code` ergänzen
error-has-both-board-and-code = hat sowohl `board` als auch `code`
error-keep-one-of-them = eines davon behalten
error-its-code-is-for-the-rule-_ = der Code gehört zur Regel { $a }
error-leave-out-rule = `rule` weglassen
error-_-has-no-level-_ = { $a } hat kein Level { $b }
error-it-has-_-so-give-a-name-or-a-number-from-1-to-_ =
    es gibt { $a }, also einen Namen oder eine Zahl von 1 bis { $b } angeben
error-this-campaign-has-a-level-_-already = diese Kampagne hat schon ein Level { $a }
error-choose-another-name = einen anderen Namen wählen
error-the-file-s-level-_-is-not-the-one-that-was-opened = das Level { $a } in der Datei ist nicht das, das geöffnet wurde
error-choose-another-name-to-keep-both = einen anderen Namen wählen, um beide zu behalten
error-each-other-draft-is-open-in-another-window = jeder andere Entwurf ist in einem anderen Fenster offen
error-has-too-many-keys-values-and-comments = hat zu viele Schlüssel, Werte und Kommentare
error-split-it-into-several-campaigns = in mehrere Kampagnen aufteilen
error-the-board-has-_-rows-and-the-text-_ = das Spielfeld hat { $a } Zeilen, der Text aber { $b }
error-copy-each-of-its-messages-once = jede seiner Nachrichten einmal kopieren
error-this-campaign-is-full = diese Kampagne ist voll
error-save-into-another = in eine andere speichern
error-the-campaign-_-is-not-one-of-your-own = die Kampagne { $a } ist keine eigene

## Errors: replays

error-is-not-a-recorded-game = ist kein aufgezeichnetes Spiel
error-a-replay-begins-with-_ = eine Aufzeichnung beginnt mit { $a }
error-_-cannot-be-read = { $a } ist nicht lesbar
error-holds-more-than-_-rules = enthält mehr als { $a } Regeln
error-has-been-altered-its-checksum-does-not-match = wurde verändert: die Prüfsumme stimmt nicht
error-is-cut-short-its-last-line-is-missing = ist unvollständig: die letzte Zeile fehlt
error-_-is-not-a-move = { $a } ist kein Zug
error-_-is-not-a-button = { $a } ist keine Maustaste
error-_-is-not-a-place = { $a } ist kein Ort
error-_-is-not-a-number-of-seconds = { $a } ist keine Sekundenzahl
error-_-is-neither-true-nor-false = { $a } ist weder true noch false
error-is-not-a-replay-that-pennant-knows = ist keine Aufzeichnung, die Pennant kennt
error-give-a-file-of-moves-or-an-avf-rmv-mvf-evf-or-rawvf-file =
    eine Datei mit Zügen oder eine Datei in AVF, RMV, MVF, EVF oder RAWVF wählen
error-cannot-be-read-as-_ = ist nicht lesbar als { $a }
error-it-is-cut-short = die Datei ist unvollständig
error-a-mine-at-_-is-off-the-board-or-on-another = eine Mine bei { $a } liegt außerhalb oder auf einer anderen
error-it-has-more-than-_-mouse-events = sie hat mehr als { $a } Mausereignisse
error-only-shorter-games-can-be-opened = nur kürzere Spiele lassen sich öffnen
error-save-it-as-evf-version-4 = als EVF Version 4 speichern
error-its-board-does-not-hold-the-_-mines-it-names = das Spielfeld enthält nicht die genannten { $a } Minen
error-it-was-played-with-recursive-chords-or-flags = das Spiel nutzte rekursive Akkorde oder Flaggen
error-it-was-played-with-_ = das Spiel nutzte { $a }
error-only-games-with-the-usual-clicks-can-be-opened = nur Spiele mit den üblichen Klicks lassen sich öffnen
error-it-has-no-line-_-before-board = vor `Board:` fehlt die Zeile { $a }
error-its-board-is-cut-short = das Spielfeld ist unvollständig
error-_-is-not-a-row-of-its-board = { $a } ist keine Zeile des Spielfelds
error-convert-it-to-rawvf = in RAWVF umwandeln
error-holds-no-click-that-opens-a-cell = enthält keinen Klick, der ein Feld öffnet
error-says-that-it-was-won-but-its-clicks-hit-a-mine = gilt als gewonnen, doch die Klicks treffen eine Mine
error-says-that-it-was-lost-but-its-clicks-win = gilt als verloren, doch die Klicks gewinnen
error-holds-clicks-that-stop-before-the-game-is-over = enthält Klicks, die vor dem Spielende aufhören
error-it-is-damaged-or-was-played-under-rules-of-its-own = die Datei ist beschädigt oder folgt eigenen Regeln

## Errors: plugins and zips

error-there-is-no-_ = nicht gefunden: { $a }
error-name-a-rule-or-join-several-as-in-_-or-_ = eine Regel nennen oder mehrere verbinden, etwa { $a } oder { $b }
error-_-cannot-be-a-plugin-s-name = { $a } ist kein Name für ein Plugin
error-use-up-to-_-letters-digits-spaces-_-starting-with-a-letter-or-digit =
    bis zu { $a } Buchstaben, Ziffern, Leerzeichen, Binde- und Unterstriche verwenden, zuerst einen Buchstaben oder eine Ziffer
error-holds-no-plugin = enthält kein Plugin
error-put-each-in-its-folder-such-as-_-as-pennant-pack-does =
    jedes in seinen Ordner legen, etwa { $a }, wie `pennant pack` es tut
error-cannot-watch-for-changed-plugins-_ = geänderte Plugins werden nicht bemerkt: { $a }
error-restart-the-game-to-see-them = das Spiel neu starten, um sie zu sehen
error-the-help-text-is-too-long-_-characters-and-was-cut = der Hilfetext ist zu lang ({ $a } Zeichen) und wurde gekürzt
error-is-a-folder = ist ein Ordner
error-is-not-a-folder = ist kein Ordner
error-name-a-file-in-it = eine Datei darin nennen
error-is-locked-with-a-password = ist mit einem Passwort geschützt
error-zip-it-without-one = ohne Passwort packen
error-is-packed-by-an-unusual-method = ist mit einem ungewöhnlichen Verfahren gepackt
error-zip-it-again-with-the-usual-one-deflate = mit dem üblichen Verfahren Deflate neu packen
error-holds-_-which-is-no-name-for-a-file-in-a-zip = enthält { $a }, was kein Name für eine Datei in einem Zip ist
error-do-not-use-it-unless-you-know-who-made-it = nur verwenden, wenn die Herkunft bekannt ist
error-is-over-the-limit-for-a-zip-of-_-files-or-_-mib-unpacked =
    überschreitet die Grenze für Zips von { $a } Dateien oder { $b } MiB entpackt
error-leave-some-files-out = einige Dateien weglassen
error-holds-both-_-and-_-which-count-as-one-name = enthält { $a } und { $b }, die als derselbe Name gelten
error-rename-one-of-them-and-zip-it-again = eines davon umbenennen und neu packen
error-is-a-damaged-or-incomplete-zip = ist ein beschädigtes oder unvollständiges Zip
error-download-or-pack-it-again = noch einmal herunterladen oder packen
error-is-a-dead-link = ist eine tote Verknüpfung
error-put-the-file-itself-in-its-place = die Datei selbst an ihre Stelle legen
error-write-each-line-as-_ = jede Zeile so schreiben: { $a }
error-unknown-key-_ = unbekannter Schlüssel { $a }
error-has-the-unknown-key-_ = hat den unbekannten Schlüssel { $a }
error-_-must-be-a-table = { $a } muss eine Tabelle sein
error-put-_-on-a-line-of-its-own = { $a } in eine eigene Zeile setzen
error-_-must-be-a-whole-number-from-_-to-_ = { $a } muss eine ganze Zahl von { $b } bis { $c } sein
error-_-must-be-text = { $a } muss Text sein
error-put-it-in-quotes = in Anführungszeichen setzen

## Errors: pictures

error-the-set-is-over-the-limit-of-_-pictures-or-_-million-pixels =
    der Satz überschreitet die Grenze von { $a } Bildern oder { $b } Millionen Pixeln
error-has-no-pictures = hat keine Bilder
error-put-the-tiles-or-a-sheet-in-it = die Kacheln oder einen Bogen hineinlegen
error-too-few-tiles-have-a-picture = zu wenige Kacheln haben ein Bild
error-click-those-for-the-covered-cell-and-the-flag-at-least =
    mindestens die für das verdeckte Feld und die Flagge anklicken
error-mend-set-toml-or-delete-it = set.toml berichtigen oder löschen
error-put-a-sheet-in-graphics-and-cut-it-up-with-import-in-the-graphics-menu-single-tiles-belong-together-in-a-folder =
    einen Bogen nach graphics/ legen und mit dem Import im Grafikmenü zerschneiden; einzelne Kacheln gehören zusammen in einen Ordner
error-is-_-pixels-but-a-minesweeper-x-skin-is-_ = hat { $a } Pixel, ein Skin für Minesweeper X aber { $b }
error-is-not-a-kmines-theme-which-has-the-id-_ = ist kein KMines-Thema, denn ihm fehlt die ID { $a }
error-plain-tiles-stand-in-for-those-missing-_ = schlichte Kacheln ersetzen die fehlenden: { $a }
error-has-text-with-_-which-is-not-drawn = hat Text mit { $a }, der nicht gezeichnet wird
error-convert-its-text-to-paths = den Text in Pfade umwandeln
error-these-pictures-are-not-named-as-tiles-_ = diese Bilder sind nicht als Kacheln benannt: { $a }
error-tiles-are-missing-_ = es fehlen Kacheln: { $a }
error-add-_-and-so-on-or-choose-their-pictures-with-import-in-the-graphics-menu-or-under-tiles-in-set-toml =
    { $a } und so weiter ergänzen, oder die Bilder mit dem Import im Grafikmenü oder unter [tiles] in set.toml wählen
error-the-clues-_-are-in-doubt-_-may-be-_ = die Zahlen { $a } sind unklar: { $b } könnte { $c } sein
error-the-tile-_-is-in-doubt-it-may-be-_ = die Kachel { $a } ist unklar: in Frage kommt { $b }
error-choose-with-import-in-the-graphics-menu = mit dem Import im Grafikmenü wählen
error-needs-two-whole-numbers-from-_-to-_-as-_ = braucht zwei ganze Zahlen von { $a } bis { $b } als { $c }
error-has-an-empty-id = hat eine leere `id`
error-has-at-but-no-size = hat `at`, aber kein `size`
error-cannot-have-id-with-at-or-size = kann `id` nicht zusammen mit `at` oder `size` haben
error-has-no-file = hat kein `file`
error-_-is-outside-the-set-s-folder = { $a } liegt außerhalb des Ordners
error-copy-it-into-the-folder = in den Ordner kopieren
error-the-set-has-no-file-or-sprite-_ = der Satz hat keine Datei und kein Sprite { $a }
error-the-set-has-no-_ = dem Satz fehlt { $a }
error-is-passed-over-_-files-are-not-read = wird übergangen: Dateien auf { $a } werden nicht gelesen
error-export-it-as-a-png = als PNG exportieren
error-a-picture-of-_-has-no-room-for-a-border-of-_ = ein Bild von { $a } hat keinen Platz für einen Rand von { $b }
error-make-the-border-less-than-half-of-each-side = den Rand schmaler als jede halbe Seite machen
error-is-_-pixels-and-so-has-no-part-of-_-at-_ = hat { $a } Pixel und daher keinen Ausschnitt von { $b } bei { $c }
error-is-not-an-svg-and-so-has-no-ids = ist kein SVG und hat daher keine IDs
error-give-at-and-size-in-place-of-id = `at` und `size` statt `id` angeben
error-is-over-the-limit-of-_-for-an-svg = überschreitet die Grenze von { $a } für ein SVG
error-nests-its-elements-over-_-deep = verschachtelt die Elemente tiefer als { $a }
error-is-too-intricate-to-draw = ist zu aufwendig zu zeichnen
error-simplify-it-or-export-it-as-a-png = vereinfachen oder als PNG exportieren
error-has-a-shape-or-a-filter-far-larger-than-the-picture = hat eine Form oder einen Filter weit größer als das Bild
error-make-it-smaller-or-export-it-as-a-png = verkleinern oder als PNG exportieren
error-has-noise-of-over-_-octaves = hat ein Rauschen von mehr als { $a } Oktaven
error-make-numoctaves-smaller = `numOctaves` verkleinern
error-holds-an-image-that-_ = enthält ein Bild; es { $a }
error-it-cannot-be-drawn = es lässt sich nicht zeichnen
error-it-cannot-be-decoded = es lässt sich nicht dekodieren
error-the-message-is-over-the-limit-of-_-bytes = die Meldung überschreitet die Grenze von { $a } Bytes
error-make-it-shorter = kürzen
error-the-message-nests-its-brackets-over-_-deep = die Meldung verschachtelt die Klammern tiefer als { $a }
error-make-it-simpler = vereinfachen
error-u-needs-four-hexadecimal-digits-and-u-six = `\u` braucht vier Hexadezimalziffern und `\U` sechs
error-type-the-character-itself = das Zeichen selbst eingeben
error-cannot-be-read-as-messages = lässt sich nicht als Meldungen lesen
error-draws-nothing-with-the-id-_ = zeichnet nichts mit der ID { $a }
error-is-not-a-png-bmp-gif-jpeg-or-svg-image = ist kein Bild in PNG, BMP, GIF, JPEG oder SVG
error-is-_-pixels-over-the-limit-of-_ = hat { $a } Pixel und überschreitet die Grenze von { $b }
error-make-it-smaller = verkleinern
error-is-damaged-or-incomplete-_ = ist beschädigt oder unvollständig ({ $a })
error-has-more-than-_-frames-of-_ = hat mehr als { $a } Einzelbilder von { $b }
error-make-it-shorter-or-smaller = kürzen oder verkleinern
error-is-not-a-risc-os-sprite-file = ist keine Sprite-Datei von RISC OS
error-has-more-sprites-than-the-limit-of-_ = hat mehr als { $a } Sprites
error-uses-_-which-is-not-supported = nutzt { $a }, was nicht unterstützt wird
error-convert-it-to-a-paletted-or-rgb-sprite-or-to-a-png = in ein Sprite mit Palette oder RGB oder in ein PNG umwandeln
error-cannot-be-cut-into-glyphs-of-at-most-_ = lässt sich nicht in Zeichen von höchstens { $a } zerschneiden
error-give-the-font-s-size-such-as-_ = `size` der Schrift angeben, etwa { $a }
error-is-not-a-line-of-a-bdf-font-of-at-most-_ = ist keine Zeile einer BDF-Schrift von höchstens { $a }
error-export-the-font-again = die Schrift neu exportieren
error-is-a-font-with-no-glyphs = ist eine Schrift ohne Zeichen

## Errors: sounds

error-is-longer-than-the-limit-of-10-minutes = ist länger als 10 Minuten
error-trim-it = kürzen
error-a-pack-is-a-folder-of-samples = ein Klangpaket ist ein Ordner mit Klängen
error-_-would-inherit-from-itself = { $a } würde von sich selbst erben
error-remove-inherits-from-one-of-the-packs = `inherits` aus einem der Pakete entfernen
error-there-is-no-pack-_-to-inherit-from = es gibt kein Paket { $a }, von dem sich erben ließe
error-the-game-has-no-sound-_ = das Spiel hat keinen Klang { $a }
error-the-pack-has-no-file-_ = das Paket hat keine Datei { $a }
error-put-it-in-the-pack-s-folder = in den Ordner des Pakets legen
error-name-a-sound-file-in-the-theme-s-pack-or-set-or-a-pack-that-has-music =
    eine Klangdatei im Paket oder Satz des Themas nennen, oder ein Paket mit Musik
error-is-not-a-sound-in-a-known-format = ist kein Klang in einem bekannten Format
error-save-it-as-wav-ogg-vorbis-flac-mp3-or-psion-wve = als WAV, Ogg Vorbis, FLAC, MP3 oder Psion WVE speichern
error-has-a-rate-of-_-hz-over-the-limit-of-_ = hat { $a } Hz und überschreitet die Grenze von { $b }
error-resample-it = die Abtastrate senken
error-is-damaged-or-incomplete-or-holds-no-sound = ist beschädigt, unvollständig oder ohne Ton
error-save-it-again = neu speichern

## Errors: scripts

error-the-script-returns-_ = das Skript liefert { $a }
error-end-it-with-_ = am Ende { $a } schreiben
error-the-script-is-written-for-api-_ = das Skript ist für API { $a } geschrieben
error-this-version-of-pennant-has-_ = dieses Pennant hat { $a }
error-_-is-empty = { $a } ist leer
error-_-is-missing = { $a } fehlt
error-add-it = ergänzen
error-_-cannot-be-_ = { $a } kann nicht { $b } sein
error-make-it-_ = erwartet wird: { $a }
error-true-or-false = true oder false
error-a-whole-number = eine ganze Zahl
error-a-whole-number-above-0 = eine ganze Zahl über 0
error-a-whole-number-from-_-to-_ = eine ganze Zahl von { $a } bis { $b }
error-a-number-from-_-to-_ = eine Zahl von { $a } bis { $b }
error-a-number-of-seconds = eine Sekundenzahl
error-a-string = ein Text
error-a-function = eine Funktion
error-a-table = eine Tabelle
error-a-color-such-as-_ = eine Farbe wie { $a }
error-_-has-more-than-_-entries = { $a } hat mehr als { $b } Einträge
error-_-is-not-a-list = { $a } ist keine Liste
error-put-each-entry-in-braces-of-its-own-_ = jeden Eintrag in eigene Klammern setzen: { $a }
error-_-is-not-available-to-scripts = { $a } steht Skripten nicht zur Verfügung
error-do-without-it = darauf verzichten
error-_-is-not-defined = { $a } ist nicht definiert
error-check-its-spelling-or-declare-it-with-local = die Schreibweise prüfen oder mit `local` deklarieren
error-_-was-called-without-its-colon = { $a } wurde ohne Doppelpunkt aufgerufen
error-write-_-in-place-of-the-_-before-its-name = vor dem Namen { $a } statt { $b } schreiben
error-argument-_-of-_ = Argument { $a } von { $b }
error-_-is-missing-or-nil = { $a } fehlt oder ist nil
error-_-is-out-of-range = { $a } liegt außerhalb des erlaubten Bereichs
error-pass-a-string = einen Text übergeben
error-pass-a-table = eine Tabelle übergeben
error-pass-a-whole-number = eine ganze Zahl übergeben
error-only-_-may-call-_ = nur { $a } darf { $b } aufrufen
error-only-place-and-hooks-may-draw-random-numbers = nur `place` und Hooks dürfen Zufallszahlen ziehen
error-to-leave-a-label-to-chance-return-_ = für eine zufällige Zahl { $a } liefern
error-the-script-ran-too-long-and-was-stopped = das Skript lief zu lange und wurde angehalten
error-the-script-is-too-complex-it-ran-too-long = das Skript ist zu aufwendig: es lief zu lange
error-look-for-an-endless-loop-or-do-less-at-a-time = nach einer Endlosschleife suchen oder weniger auf einmal tun
error-choose-a-smaller-board-or-make-the-function-do-less =
    ein kleineres Spielfeld wählen oder die Funktion weniger tun lassen
error-the-script-needs-more-than-_-mib-of-memory = das Skript braucht mehr als { $a } MiB Speicher
error-look-for-a-table-or-a-string-that-grows-without-end = nach einer Tabelle oder einem Text suchen, der endlos wächst
error-use-a-local-or-in-a-hook-game-data = eine lokale Variable verwenden, in einem Hook `game.data`
error-act-through-game-open-or-game-flag-and-keep-notes-in-game-data =
    mit `game:open` oder `game:flag` handeln und Notizen in `game.data` führen
error-_-of-_-cannot-be-set = { $a } von { $b } lässt sich nicht setzen

## Errors: rules

error-_-and-_-cannot-be-combined-_ = { $a } und { $b } lassen sich nicht kombinieren: { $c }
error-_-and-_-cannot-be-mixed-their-dyes-differ =
    { $a } und { $b } lassen sich nicht mischen: ihre Färbungen unterscheiden sich
error-_-rules-cannot-be-combined = { $a } Regeln lassen sich nicht kombinieren
error-both-set-_ = beide setzen { $a }
error-each-brings-its-own-kinds-of-clue = jede bringt eigene Arten von Zahlen mit
error-mix-them-with-a-comma-as-in-_ = mit einem Komma mischen, etwa { $a }
error-leave-one-of-them-out = eine davon weglassen
error-leave-one-out = eine weglassen
error-two-of-the-mixed-rules-have-the-tag-_ = zwei der gemischten Regeln haben das Kürzel { $a }
error-two-kinds-of-clue-have-the-tag-_ = zwei Arten von Zahlen haben das Kürzel { $a }
error-two-kinds-of-clue-have-no-tag = zwei Arten von Zahlen haben kein `tag`
error-give-each-a-tag-of-its-own = jeder ein eigenes Kürzel geben
error-_-cannot-be-a-tag = { $a } kann kein Kürzel sein
error-use-one-or-two-characters-with-no-space-and-no-colon =
    ein oder zwei Zeichen verwenden, ohne Leerzeichen und Doppelpunkt
error-the-laws-are-too-large-for-a-board-of-_ = die Gesetze sind zu groß für ein Spielfeld von { $a }
error-choose-a-smaller-board-or-give-them-smaller-shapes = ein kleineres Spielfeld oder kleinere Formen wählen
error-the-law-does-not-say-where-it-holds = das Gesetz sagt nicht, wo es gilt
error-_-does-not-go-with-_ = { $a } passt nicht zu { $b }
error-remove-it-or-make-it-a-law-of-its-own = entfernen oder zu einem eigenen Gesetz machen
error-the-function-is-too-complex-it-needs-over-_-decisions =
    die Funktion ist zu aufwendig: sie braucht über { $a } Entscheidungen
error-the-function-is-too-complex-to-compile-it-needs-over-_ =
    die Funktion ist zu aufwendig zum Übersetzen: sie braucht über { $a }
error-read-fewer-cells-one-by-one-or-use-_ = weniger Felder einzeln lesen oder { $a } verwenden
error-read-fewer-cells-one-by-one-or-choose-a-smaller-board-if-it-reads-rays-_-or-_ =
    weniger Felder einzeln lesen, oder ein kleineres Spielfeld wählen, wenn sie Strahlen, { $a } oder { $b } liest
error-the-function-acts-differently-when-called-again-on-the-same-cells =
    die Funktion verhält sich bei denselben Feldern jedes Mal anders
error-keep-no-state-between-calls-and-draw-no-random-numbers =
    zwischen Aufrufen nichts merken und keine Zufallszahlen ziehen
error-clue-is-too-costly-to-work-out-as-needed-it-reads-_-one-by-one-up-to-_-away-and-_ =
    `clue` ist zu aufwendig: es liest { $a } einzeln, bis zu { $b } entfernt, und { $c }
error-can-go-over-_-ways = kann auf über { $a } Arten verlaufen
error-the-board-has-over-_-cells = das Spielfeld hat über { $a } Felder
error-stop-reading-once-the-label-is-sure-call-_-as-the-count-grows-or-read-fewer-cells =
    aufhören zu lesen, sobald die Zahl feststeht, beim Zählen { $a } aufrufen oder weniger Felder lesen
error-a-clue-cannot-read-its-own-cell = eine Zahl kann ihr eigenes Feld nicht lesen
error-take-it-as-safe-since-only-a-safe-cell-shows-a-clue =
    es als frei ansehen, denn nur ein freies Feld zeigt eine Zahl
error-the-cell-at-_-is-not-among-those-this-function-may-read = das Feld bei { $a } darf diese Funktion nicht lesen
error-add-it-to-the-shape-or-give-a-clue-_ = es in die Form aufnehmen oder der Zahl { $a } geben
error-a-shape-of-_-cells-is-too-large-for-a-board-of-_ =
    eine Form von { $a } Feldern ist zu groß für ein Spielfeld von { $b }
error-the-shape-of-_-has-no = die Form von { $a } hat kein `@`
error-put-one-where-the-cell-itself-is = eines dorthin setzen, wo das Feld selbst liegt
error-row-_-of-the-shape-differs-in-length = Zeile { $a } der Form hat eine andere Länge
error-fill-the-rows-up-with-_ = die Zeilen mit { $a } auffüllen
error-the-shape-is-empty = die Form ist leer
error-mark-its-cells-with-_ = ihre Felder mit { $a } markieren
error-the-shape-is-over-the-limit-of-_ = die Form überschreitet die Grenze von { $a }
error-the-shape-has-a-second-_ = die Form hat ein zweites { $a }
error-keep-one = eines behalten
error-the-shape-has-a-_-in-it = die Form enthält ein { $a }
error-use-_-for-a-member-_-for-the-cell-itself-and-_-for-the-rest =
    { $a } für ein Mitglied, { $b } für das Feld selbst und { $c } für den Rest verwenden
error-the-tiling-has-no-cell-on-a-board-of-_ = die Parkettierung hat kein Feld auf einem Spielfeld von { $a }
error-return-a-list-of-corners-for-each-cell = für jedes Feld eine Liste von Ecken liefern
error-the-tiling-s-cells-are-too-unequal-or-too-far-apart-to-show =
    die Felder der Parkettierung sind zu ungleich oder zu weit verstreut
error-keep-them-close-together-and-of-about-one-size = sie dicht beisammen und etwa gleich groß halten
error-the-tiling-is-too-intricate-on-a-board-of-_ = die Parkettierung ist auf einem Spielfeld von { $a } zu verwickelt
error-choose-a-smaller-board-or-give-the-cells-fewer-corners =
    ein kleineres Spielfeld wählen oder den Feldern weniger Ecken geben
error-the-cells-at-_-and-_-overlap = die Felder bei { $a } und { $b } überlappen sich
error-let-outlines-meet-only-along-their-edges-and-at-their-corners =
    Umrisse nur an Kanten und Ecken zusammentreffen lassen
error-the-cell-at-_-crosses-itself = das Feld bei { $a } kreuzt sich selbst
error-list-its-corners-in-order-around-it = die Ecken der Reihe nach nennen
error-the-cell-at-_-has-no-room-inside = das Feld bei { $a } hat keine Fläche
error-give-it-three-corners-or-more-that-do-not-lie-on-one-line =
    mindestens drei Ecken angeben, die nicht auf einer Linie liegen
error-a-board-of-polygons-cannot-be-_ = ein Spielfeld aus Vielecken kann nicht { $a } groß sein
error-choose-one-of-at-most-_-cells-such-as-_ = höchstens { $a } Felder wählen, etwa { $b }
error-this-tiling-cannot-wrap-on-a-board-of-_ = diese Parkettierung lässt sich auf { $a } nicht zum Ring schließen
error-choose-a-_-after-which-its-pattern-repeats = ein Maß ({ $a }) wählen, nach dem sich das Muster wiederholt
error-place-returned-_-not-_ = `place` lieferte { $a } statt { $b }
error-return-as-many-as-board-mines = so viele liefern, wie `board.mines` angibt
error-return-each-cell-once = jedes Feld nur einmal liefern
error-found-no-layout-in-time-that-obeys-the-law-_ =
    es fand sich nicht rechtzeitig eine Verteilung nach dem Gesetz { $a }
error-make-its-function-quicker-or-add-a-place = seine Funktion beschleunigen oder ein `place` ergänzen
error-this-kind-of-mine-has-no-name-of-its-own = diese Minenart hat keinen eigenen Namen
error-give-it-one = ihr einen geben
error-the-shares-of-the-kinds-after-the-first-add-up-to-more-than-1 =
    die Anteile der Arten nach der ersten ergeben mehr als 1
error-make-them-smaller = sie verkleinern
error-on-second-has-done-all-that-it-may-in-one-game = `on.second` hat alles getan, was es in einem Spiel darf
error-do-less-each-second-and-more-in-the-other-hooks = jede Sekunde weniger tun, und mehr in den anderen Hooks

## Errors: themes

error-the-theme-s-set-has-no-sprite-_ = der Satz des Themas hat kein Sprite { $a }
error-check-its-name-or-add-the-picture-to-the-set = den Namen prüfen oder das Bild in den Satz legen
error-_-is-a-path = { $a } ist ein Pfad
error-give-a-name-that-pennant-list-shows = einen Namen angeben, den `pennant list` zeigt
error-call-it-as-_ = so aufrufen: { $a }
error-_-got-wrong-arguments = { $a } bekam falsche Argumente
error-the-effect-draws-too-much-in-one-frame = der Effekt zeichnet zu viel in einem Bild
error-draw-fewer-or-smaller-shapes = weniger oder kleinere Formen zeichnen
error-tile-looks-at-more-than-_-cells = `tile` betrachtet mehr als { $a } Felder
error-this-game-is-open-already = dieses Spiel ist schon geöffnet
error-go-back-to-it-with-undo-or-close-the-other-window = kehre mit Zurücknehmen zu ihm zurück, oder schließe das andere Fenster
error-no-game-is-unfinished = kein Spiel ist unbeendet
