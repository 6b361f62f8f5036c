using System;
using System.Collections.Generic;
using System.Runtime.ExceptionServices;
using Switchpoint.Internal;

namespace Switchpoint
{
    /// <summary>One NPC's blackboard, clock and place in its tree.</summary>
    public sealed class Agent
    {
        private readonly AgentState state;
        private readonly Group? group;
        private CompiledTree tree;
        private bool isBusy;
        private bool isHaltWanted;

        // For the cleanups that a restore lost, while their writes wait for the group.
        private Action? writeLater;

        internal Agent(Brain brain, CompiledTree tree, long seed, object? self, Group? group)
        {
            group?.Check(brain.Declared);
            (Brain, this.tree, this.group) = (brain, tree, group);
            state = tree.Layout.CreateState();
            state.Cells[AgentState.Random] = unchecked((uint)seed);
            state.Self = self;
            Join();
        }

        public Brain Brain { get; private set; }

        /// <summary>Null unless its brain was linked. It calls back the methods whose names end in Directly.</summary>
        internal LinkedAgent? Link { get; set; }

        internal AgentState State => state;
        internal CompiledTree Tree => tree;
        internal Group? Group => group;

        public Value Get(string key)
        {
            var found = Key.Find(tree.Keys, key);
            // A callback went round its context. A tracer gets every key, which says nothing.
            if (isBusy && state.Tracer == null && found.Definition.Type is ValueKind.Ref or ValueKind.List)
                Brain.Declared.CallbackKeys.OfAny.Add(key);
            return found.Read(state);
        }

        public T Get<T>(BlackboardKey<T> key) => key.Unwrap(Get(key.Name));

        public bool Get(EventKey key) => Get(key.Name).Boolean;

        /// <exception cref="ArgumentException">The key is unknown, or the value is of a wrong type.</exception>
        public void Set(string key, Value value)
        {
            var found = Key.Find(tree.Keys, key);
            if (Link == null) found.Set(state, key, value);
            else Link.Set(found, key, value);
        }

        public void Set<T>(BlackboardKey<T> key, T value) => Set(key.Name, key.Wrap(value));

        /// <summary>Makes an event true for the first tick that begins after this.</summary>
        public void Send(string name)
        {
            var found = Key.Find(tree.Keys, name).AsEvent(name);
            if (Link == null) found.Send(state);
            else Link.Send(found, name);
        }

        public void Send(EventKey key) => Send(key.Name);

        /// <summary>Adds dt seconds to the clock and ticks the tree. With no tree, it answers success.</summary>
        public Status Tick(double dt)
        {
            RefuseInCallback(nameof(Tick));
            if (!double.IsFinite(dt) || dt < 0)
                throw new ArgumentException($"dt must be a number of seconds, 0 or more, but is {Json.Format(dt)}.");
            return Link == null ? TickDirectly(dt) : Link.Tick(dt);
        }

        internal Status TickDirectly(double dt)
        {
            var before = state.Now;
            state.Cells[AgentState.Time] += dt;
            state.Cells[AgentState.Dt] = dt;
            if (writeLater != null) EndLostCleanups();
            foreach (var begin in tree.TickUpkeep) begin(state, before);
            if (tree.Root == null) return Status.Success;
            Status status;
            try
            {
                isBusy = true;
                status = tree.Root.Tick(state);
                state.Cells[tree.RunningCell] = status == Status.Running ? 1 : 0;
                if (isHaltWanted) HaltRoot();
            }
            finally
            {
                BecomeIdle();
            }
            ThrowFault();
            return status;
        }

        /// <summary>Makes a decision without a tree. Gives the chosen option, or null.</summary>
        public string? Decide(string decision) =>
            Link == null || isBusy ? DecideDirectly(decision) : Link.Decide(decision);

        internal string? DecideDirectly(string decision)
        {
            var found = Brain.Decision(decision);
            return found.OptionId(found.Decide(state));
        }

        /// <summary>Each option's score before inertia, in a new dictionary. Changes nothing.</summary>
        public IReadOnlyDictionary<string, double> Scores(string decision) => Brain.Decision(decision).ScoresOf(state);

        /// <summary>Halts what is running. From a callback, it takes effect as the tick ends.</summary>
        public void Halt()
        {
            try
            {
                HaltDirectly();
            }
            finally
            {
                Link?.NoteHalt();
            }
        }

        private void HaltDirectly()
        {
            if (isBusy)
            {
                isHaltWanted = true;
                return;
            }
            EndLostCleanups();
            try
            {
                isBusy = true;
                HaltRoot();
            }
            finally
            {
                BecomeIdle();
            }
            ThrowFault();
        }

        /// <summary>The agent's whole state as JSON, which the TypeScript runtime reads too.</summary>
        public string Save()
        {
            RefuseInCallback(nameof(Save));
            EndLostCleanups();
            state.CatchUp();
            return SnapshotWriter.Write(state, Brain, Brain.OutlineOf(tree));
        }

        /// <summary>Halts what is running and takes on all of the snapshot that still matches the brain.</summary>
        /// <returns>What it could not bring back.</returns>
        /// <exception cref="SnapshotException">It is damaged or of another brain. Nothing has changed.</exception>
        public IReadOnlyList<Loss> Restore(string snapshot)
        {
            RefuseInCallback(nameof(Restore));
            if (snapshot == null) throw new ArgumentNullException(nameof(snapshot));
            var saved = new SnapshotReader(snapshot, Brain, Brain.OutlineOf(tree));
            // A run from before the group was restored must not clean up in the restored keys.
            if (group != null && SharedKey.IsRunOutdated(state)) group.State.KeepingValues(HaltDirectly);
            else HaltDirectly();
            MoveInto(saved.Memory, Brain, tree);
            return saved.Settle(state, group != null, out writeLater);
        }

        /// <summary>
        /// Carries on in another brain's tree of the same name, with the keys that still fit, and in the same place
        /// where the nodes still exist. Running actions that do not are halted.
        /// </summary>
        public void Swap(Brain brain)
        {
            RefuseInCallback(nameof(Swap));
            if (brain == null) throw new ArgumentNullException(nameof(brain));
            SwapDirectly(brain);
            Link?.NoteSwap();
            ThrowFault();
        }

        /// <summary>A callback's error is left to be thrown later.</summary>
        internal void SwapDirectly(Brain brain)
        {
            var next = brain.Tree(tree.Name ?? brain.MainTree, state.Tracer != null);
            group?.Check(brain.Declared, Brain.Declared);
            EndLostCleanups();
            try
            {
                isBusy = true;
                var memory = BrainSwap.Swap(state, Brain.OutlineOf(tree), brain.OutlineOf(next));
                brain.Declared.CallbackKeys.LearnFrom(Brain.Declared.CallbackKeys);
                MoveInto(memory, brain, next);
                if (isHaltWanted) HaltRoot();
            }
            finally
            {
                BecomeIdle();
            }
        }

        /// <summary>Reports every step of the following ticks, or with null, stops reporting.</summary>
        public void Trace(Tracer? tracer) => TraceDirectly(Link == null ? tracer : Link.TracerFor(tracer));

        internal void TraceDirectly(Tracer? tracer)
        {
            state.Tracer = tracer;
            tree = Brain.Tree(tree.Name, tracer != null);
        }

        /// <summary>It takes its claims again before it gives the old ones back, so nobody gets in between.</summary>
        private void MoveInto(AgentState memory, Brain brain, CompiledTree next)
        {
            var (upkeep, values) = (state.Layout.Upkeep, state.Values);
            state.TakeMemoryOf(memory);
            (Brain, tree) = (brain, next);
            Join();
            foreach (var each in upkeep) each.Leave?.Invoke(values);
        }

        /// <summary>A group of its own is made anew, and takes its keys from the agent's slots.</summary>
        private void Join()
        {
            group?.Admit(Brain.Declared);
            state.Group = group?.State ?? (state.Layout.NeedsGroup ? new GroupState() : null);
            foreach (var each in state.Layout.Upkeep) each.Join?.Invoke(state);
        }

        private void EndLostCleanups()
        {
            writeLater?.Invoke();
            writeLater = null;
        }

        private void HaltRoot()
        {
            if (state.Cells[tree.RunningCell] == 1) tree.Root?.Halt(state);
            state.Cells[tree.RunningCell] = 0;
        }

        private void BecomeIdle()
        {
            isBusy = isHaltWanted = false;
            state.Preempt = null;
        }

        private void RefuseInCallback(string method)
        {
            if (isBusy) throw new InvalidOperationException($"An agent's own callback cannot call its {method}().");
        }

        private void ThrowFault()
        {
            var fault = state.Fault;
            state.Fault = null;
            if (fault != null) ExceptionDispatchInfo.Capture(fault).Throw();
        }
    }
}
