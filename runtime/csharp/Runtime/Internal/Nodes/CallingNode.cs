using System;

namespace Switchpoint.Internal
{
    /// <summary>
    /// Calls the game: Start once, Tick on that tick and each later one, and Halt if cut short. A callback that throws,
    /// or answers with no status, has the node halted, and it fails.
    /// </summary>
    internal abstract class CallingNode : Node
    {
        public const double Stopped = 0;
        public const double Started = 1;

        /// <summary>A snapshot says that it is running, but the game has not been told yet.</summary>
        public const double Restored = 2;

        private readonly Slot slot;
        private readonly CallSite<ActionCallbacks> site;
        private readonly Func<CallbackContext, bool>? start;
        private readonly Func<CallbackContext, bool>? resume;
        private readonly Func<CallbackContext, bool>? halt;

        protected CallingNode(Slot slot, CallSite<ActionCallbacks> site)
        {
            (this.slot, this.site) = (slot, site);
            if (site.Callback == null) return;
            start = Answering(site.Callback.Start);
            resume = Answering(site.Callback.Resume) ?? start;
            halt = Answering(site.Callback.Halt);
        }

        public override Status Tick(AgentState state)
        {
            var status = Run(state);
            if (status == null) Halt(state);
            else if (status != Status.Running)
            {
                BeforeEnd(state);
                Stop(state);
            }
            return status ?? Status.Failure;
        }

        public override void Halt(AgentState state)
        {
            BeforeEnd(state);
            if (halt != null && state.Cells[slot.Index] == Started) site.TryCall(state, halt, out _);
            Stop(state);
        }

        public static Slot SlotOf(NodeContext context) =>
            context.Compiler.Layout.RunningAction(context.SlotName("running"), context.Traced.Instance);

        protected virtual void BeforeStart(AgentState state)
        {
        }

        /// <summary>Runs as the node finishes, and before its Halt callback.</summary>
        protected virtual void BeforeEnd(AgentState state)
        {
        }

        /// <summary>Null if a callback went wrong.</summary>
        private Status? Run(AgentState state)
        {
            var phase = state.Cells[slot.Index];
            if (phase != Started)
            {
                BeforeStart(state);
                state.Cells[slot.Index] = Started;
                var first = phase == Restored ? resume : start;
                if (first != null && !site.TryCall(state, first, out _)) return null;
            }
            if (!site.TryCall(state, site.Callback.Tick, out var answer)) return null;
            if (answer is Status.Running or Status.Success or Status.Failure) return answer;
            site.Fail(state, $"answered {Json.Format((int)answer)}, not success, failure or running.");
            return null;
        }

        private void Stop(AgentState state)
        {
            state.Cells[slot.Index] = Stopped;
            // Emptied rather than dropped, so that the next start allocates nothing.
            (state.Values[slot.ScratchIndex].Ref as Record)?.Clear();
        }

        /// <summary>Gives a callback without an answer the shape that the call site takes.</summary>
        private static Func<CallbackContext, bool>? Answering(Action<CallbackContext>? callback)
        {
            if (callback == null) return null;
            return context =>
            {
                callback(context);
                return true;
            };
        }
    }
}
