using System;
using System.Collections.Generic;
using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>A utility node's running child.</summary>
    internal interface IPursuit
    {
        /// <summary>Whether it was started for another option, or for another record.</summary>
        bool IsOutdated(AgentState state, int choice);

        /// <summary>Whether an option failed for want of a place that is free now.</summary>
        bool MayRetryEarly(AgentState state, int option);

        void HaltChild(AgentState state);
    }

    internal sealed class Decision
    {
        public const int None = -1;

        // Scores this close are tied, so that rounding never decides a choice.
        private const double Tie = 1e-12;

        // A standing is an option's score with any inertia added, or this if the option does not count.
        private const double Out = double.NegativeInfinity;

        private readonly Reader fields;
        private readonly Declarations declared;
        private readonly OrderedMap<Key> parameterKeys;
        private readonly double minScore;
        private readonly double inertia;
        private readonly bool isWeighted;
        private readonly double within;
        private int? textLength;

        // Working space for one call of Weigh, shared by all agents.
        private readonly double[] scores;
        private readonly double[] standings;
        private readonly double[] odds;
        private readonly bool[] sitsOut;

        // Of each option's best record.
        private readonly int[] places;

        // Of the current record, or None if it has left its list. Without a list, 0.
        private int heldPlace;
        private bool doesHeldCount;

        /// <summary>Its parameters have their defaults, unless it is bound from another.</summary>
        public Decision(
            string name,
            Reader fields,
            Declarations declared,
            Layout layout,
            (OrderedMap<Key> Keys, DecisionMemory Memory)? bound = null)
        {
            (Name, this.fields, this.declared) = (name, fields, declared);
            Parameters = KeyDefinition.ReadKeys(fields, declared.Keys);
            parameterKeys = bound?.Keys
                ?? TargetKey.Tie(layout, Parameters, (_, key) => new ComputedKey(key, key.Default), declared.Keys);
            var scope = declared.Scope.With(declared.Keys.With(parameterKeys), layout);
            minScore = fields.Number("minScore", 0);
            inertia = fields.Number("inertia", 0, NumberRule.NotNegative);
            isWeighted = fields.Choice("pick", "highest", "weighted") == "weighted";
            within = fields.Number("within", 0.1, NumberRule.Fraction);
            var minDuration = fields.Number("minDuration", 0, NumberRule.NotNegative);
            TriesNext = fields.Choice("onFailure", "next", "fail") != "fail";
            var retryAfter = fields.Number("retryAfter", 1, NumberRule.NotNegative);
            foreach (var optionFields in fields.List("options"))
            {
                if (optionFields.Source["id"] is string id && declared.LeftOutOptions.Contains((name, id))) continue;
                var option = new Option(optionFields, scope, declared.Host, minDuration, Parameters);
                if (ById.TryAdd(option.Id, option)) Options.Add(option);
                else optionFields.Report($"Two options are named \"{option.Id}\".", "id");
            }
            Memory = bound?.Memory ?? new DecisionMemory(layout, name, Options, TriesNext ? retryAfter : null);
            scores = new double[Options.Count];
            standings = new double[Options.Count];
            odds = new double[Options.Count];
            sitsOut = new bool[Options.Count];
            places = new int[Options.Count];
        }

        public string Name { get; }
        public List<Option> Options { get; } = new();
        public Dictionary<string, Option> ById { get; } = new();
        public DecisionMemory Memory { get; }
        public OrderedMap<KeyDefinition> Parameters { get; }

        public JsonObject Source => fields.Source;

        /// <summary>What the names in its formulas mean.</summary>
        public OrderedMap<Key> Keys => declared.Keys.With(parameterKeys);

        /// <summary>Whether a failing option sits out, so that the next best runs.</summary>
        public bool TriesNext { get; }

        /// <summary>A measure of what compiling it takes.</summary>
        public int TextLength => textLength ??= Json.Stringify(fields.Source).Length;

        /// <summary>The same decision, with the same memory, that reads these keys as its parameters.</summary>
        public Decision BoundTo(OrderedMap<Key> keys, Layout layout) =>
            new(Name, fields, declared, layout, (keys, Memory));

        public string? OptionId(int option) => option == None ? null : Options[option].Id;

        public Dictionary<string, double> ScoresOf(AgentState state) => ByOption(index =>
            Memory.IsCooling(state, index) || Memory.IsSittingOut(state, index) ? 0 : Options[index].BestScore(state));

        /// <summary>Scores the options and makes one the agent's current option. Gives its index, or None.</summary>
        public int Decide(AgentState state)
        {
            var choice = Weigh(state, pursuit: null, failed: null);
            Adopt(state, choice, pursuit: null, isReported: false);
            return choice.Option;
        }

        /// <summary>Scores the options, but for those that have failed in this tick.</summary>
        public Choice Weigh(AgentState state, IPursuit? pursuit, bool[]? failed)
        {
            var previous = Memory.Current(state);
            (heldPlace, doesHeldCount) = (None, false);
            for (var index = 0; index < Options.Count; index++)
            {
                var isWaiting = Memory.IsSittingOut(state, index) && pursuit?.MayRetryEarly(state, index) != true;
                sitsOut[index] = isWaiting || failed?[index] == true;
                Assess(state, index, index == previous);
            }
            var keptBy = WhatKeeps(state, previous, KeepTopRank());
            var option = keptBy == KeptBy.Nothing ? Pick(state, previous) : previous;
            var place = keptBy != KeptBy.Nothing ? heldPlace : option == None ? None : places[option];
            var record = option == None ? null : Options[option].Each?.Read(state).List[place];
            return new() { Option = option, Record = record, Place = place, HeldPlace = heldPlace, KeptBy = keptBy };
        }

        /// <summary>Makes a choice the current one. Halts a pursuit that it outdates.</summary>
        public void Adopt(AgentState state, in Choice choice, IPursuit? pursuit, bool isReported)
        {
            var (option, record, previous) = (choice.Option, choice.Record, Memory.Current(state));
            var hasLostRecord = choice.HeldPlace == None && Memory.ProgressOf(state) != Progress.Finished;
            Memory.Choose(state, option);
            if (record != null) Memory.ChooseRecord(state, record, choice.Place);

            var (into, oldInto) = (IntoOf(option), IntoOf(previous));
            var oldRecord = oldInto?.Storage.Read(state) ?? Value.Unset;
            var emptied = hasLostRecord ? oldInto : null;
            Aim(state, emptied, into, record);
            if (!isReported) state.Tracer?.Decide(TraceOf(state, previous, choice));
            if (pursuit == null || !pursuit.IsOutdated(state, option)) return;
            // What is halted still sees the record that it was started for.
            oldInto?.Write(state, oldRecord);
            pursuit.HaltChild(state);
            Aim(state, emptied, into, record);
        }

        /// <summary>Describes what <see cref="Weigh"/> has just given.</summary>
        public DecisionTrace TraceOf(AgentState state, int previous, Choice choice)
        {
            var failed = Enumerable.Range(0, Options.Count)
                .Where(index => sitsOut[index])
                .ToDictionary(index => Options[index].Id, index => state.SecondsSince(Memory.FailedAt(state, index)));
            var parameters = new Record();
            foreach (var (name, key) in parameterKeys.Entries) parameters[name] = key.Read(state);
            return new DecisionTrace(
                this, ByOption(index => scores[index]), OptionId(previous), OptionId(choice.Option), choice.KeptBy)
            {
                Failed = failed,
                Parameters = parameters,
            };
        }

        private static void Aim(AgentState state, Key? emptied, Key? into, Record? record)
        {
            emptied?.Write(state, Value.Unset);
            if (record != null) into?.Write(state, Value.FromRef(record));
        }

        private Key? IntoOf(int option) => option == None ? null : Options[option].Into;

        private Dictionary<string, double> ByOption(Func<int, double> score) =>
            Enumerable.Range(0, Options.Count).ToDictionary(index => Options[index].Id, score);

        private void Assess(AgentState state, int index, bool isCurrent)
        {
            var option = Options[index];
            var isCooling = sitsOut[index] || Memory.IsCooling(state, index);
            var candidates = option.Each?.Read(state).List;
            (scores[index], standings[index]) = (0, Out);
            for (var place = 0; place < (candidates?.Count ?? 1); place++)
            {
                var record = candidates?[place];
                var score = isCooling ? 0 : option.Score(state, record);
                var counts = score > minScore && !sitsOut[index];
                var isHeld = isCurrent && (record == null || Memory.IsCurrentRecord(state, record, place));
                if (isHeld && !doesHeldCount) (heldPlace, doesHeldCount) = (place, counts);
                var standing = isHeld ? score + inertia : score;
                scores[index] = Math.Max(scores[index], score);
                if (counts && standing > standings[index] + Tie) (standings[index], places[index]) = (standing, place);
            }
        }

        /// <summary>Puts out every option below the highest rank that counts, and gives that rank.</summary>
        private double KeepTopRank()
        {
            var top = double.NegativeInfinity;
            for (var index = 0; index < standings.Length; index++)
            {
                if (standings[index] != Out) top = Math.Max(top, Options[index].Rank);
            }
            for (var index = 0; index < standings.Length; index++)
            {
                if (Options[index].Rank < top) standings[index] = Out;
            }
            return top;
        }

        /// <summary>What keeps the current option, and its record, whatever the scores.</summary>
        private KeptBy WhatKeeps(AgentState state, int current, double topRank)
        {
            if (heldPlace == None || sitsOut[current] || topRank > Options[current].Rank) return KeptBy.Nothing;
            var option = Options[current];
            if (option.Commits && Memory.ProgressOf(state) == Progress.Running) return KeptBy.Commit;
            var isEarly = !state.HasPassed(Memory.Since(state) + option.MinDuration);
            return isEarly && doesHeldCount ? KeptBy.MinDuration : KeptBy.Nothing;
        }

        private int Pick(AgentState state, int current)
        {
            var best = Highest();
            if (!isWeighted || best == None) return best;
            var cutOff = standings[best] * (1 - within) - Tie;
            var mayStay = current != None && Memory.ProgressOf(state) != Progress.Finished;
            if (mayStay && standings[current] >= cutOff) return current;
            for (var index = 0; index < odds.Length; index++)
                odds[index] = standings[index] >= cutOff ? standings[index] : 0;
            var drawn = Chance.DrawIndex(state, odds);
            return drawn == None ? best : drawn;
        }

        /// <summary>The earliest option that ties with the highest standing, or None.</summary>
        private int Highest()
        {
            var best = Out;
            foreach (var standing in standings) best = Math.Max(best, standing);
            if (best == Out) return None;
            var index = 0;
            while (standings[index] < best - Tie) index++;
            return index;
        }
    }
}
